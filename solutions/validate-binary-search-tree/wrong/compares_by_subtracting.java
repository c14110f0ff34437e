// expect wrong-answer: compares two values by subtracting them, and the difference overflows 32 bits.

class Solution {
    private static final Comparator<TreeNode> BY_VALUE = (one, other) -> one.val - other.val;
    private TreeNode previous;

    public boolean isValidBST(TreeNode root) {
        if (root == null) return true;
        if (!isValidBST(root.left)) return false;
        if (previous != null && BY_VALUE.compare(previous, root) >= 0) return false;
        previous = root;
        return isValidBST(root.right);
    }
}
