// Write the tree in preorder, with a marker for each missing child.
class Codec {
    public String serialize(TreeNode root) {
        StringJoiner words = new StringJoiner(" ");
        write(root, words);
        return words.toString();
    }

    public TreeNode deserialize(String data) {
        return read(Arrays.asList(data.split(" ")).iterator());
    }

    private void write(TreeNode node, StringJoiner words) {
        words.add(node == null ? "#" : String.valueOf(node.val));
        if (node == null) return;
        write(node.left, words);
        write(node.right, words);
    }

    private TreeNode read(Iterator<String> words) {
        String word = words.next();
        return word.equals("#") ? null : new TreeNode(Integer.parseInt(word), read(words), read(words));
    }
}
