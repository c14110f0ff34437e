// Each node joins the best downward paths of its two children, and passes the better one up.
class Solution {
    private int best;

    public int maxPathSum(TreeNode root) {
        best = root.val;
        bestArm(root);
        return best;
    }

    private int bestArm(TreeNode node) {
        if (node == null) return 0;
        int left = bestArm(node.left), right = bestArm(node.right);
        best = Math.max(best, left + node.val + right);
        return Math.max(0, node.val + Math.max(left, right));
    }
}
