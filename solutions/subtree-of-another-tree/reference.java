// Compare the pattern with the subtree of every node.
class Solution {
    public boolean isSubtree(TreeNode root, TreeNode subRoot) {
        if (root == null) return false;
        return isSame(root, subRoot) || isSubtree(root.left, subRoot) || isSubtree(root.right, subRoot);
    }

    private boolean isSame(TreeNode one, TreeNode other) {
        if (one == null || other == null) return one == other;
        return one.val == other.val && isSame(one.left, other.left) && isSame(one.right, other.right);
    }
}
