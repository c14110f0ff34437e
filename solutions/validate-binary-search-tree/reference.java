// Pass down the range in which each node's value must lie.
class Solution {
    public boolean isValidBST(TreeNode root) {
        return liesBetween(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private boolean liesBetween(TreeNode node, long low, long high) {
        if (node == null) return true;
        if (node.val <= low || node.val >= high) return false;
        return liesBetween(node.left, low, node.val) && liesBetween(node.right, node.val, high);
    }
}
