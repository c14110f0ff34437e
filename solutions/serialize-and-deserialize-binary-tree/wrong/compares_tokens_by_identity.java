// expect runtime-error: looks for the marker of a gap with `==` instead of `equals`, so it is parsed as a number.

public class Codec {
    public String serialize(TreeNode root) {
        StringBuilder text = new StringBuilder();
        write(root, text);
        return text.toString();
    }

    public TreeNode deserialize(String data) {
        return read(Arrays.asList(data.split(",")).iterator());
    }

    private void write(TreeNode node, StringBuilder text) {
        if (node == null) {
            text.append("#,");
            return;
        }
        text.append(node.val).append(',');
        write(node.left, text);
        write(node.right, text);
    }

    private TreeNode read(Iterator<String> tokens) {
        String token = tokens.next();
        if (token == "#") return null;
        TreeNode node = new TreeNode(Integer.parseInt(token));
        node.left = read(tokens);
        node.right = read(tokens);
        return node;
    }
}
