// An inorder traversal with a stack, which stops at the kth node.
class Solution {
    public int kthSmallest(TreeNode root, int k) {
        Deque<TreeNode> waiting = new ArrayDeque<>();
        for (TreeNode node = root;; node = node.right) {
            for (; node != null; node = node.left) waiting.push(node);
            node = waiting.pop();
            if (--k == 0) return node.val;
        }
    }
}
