// An inorder traversal with a stack, which stops at the kth node.
class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        stack<TreeNode*> waiting;
        for (TreeNode* node = root;; node = node->right) {
            for (; node; node = node->left) waiting.push(node);
            node = waiting.top();
            waiting.pop();
            if (--k == 0) return node->val;
        }
    }
};
