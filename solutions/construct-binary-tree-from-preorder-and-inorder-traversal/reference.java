// Preorder gives each root, and its index in inorder splits the other nodes.
class Solution {
    private final Map<Integer, Integer> indexOf = new HashMap<>();
    private int nextRoot = 0;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        for (int i = 0; i < inorder.length; i++) indexOf.put(inorder[i], i);
        return build(preorder, 0, inorder.length);
    }

    private TreeNode build(int[] preorder, int start, int end) {
        if (start == end) return null;
        TreeNode node = new TreeNode(preorder[nextRoot++]);
        node.left = build(preorder, start, indexOf.get(node.val));
        node.right = build(preorder, indexOf.get(node.val) + 1, end);
        return node;
    }
}
