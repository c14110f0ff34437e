// Each node joins the best downward paths of its two children, and passes the better one up.
class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = root->val;
        bestArm(root, best);
        return best;
    }

private:
    int bestArm(TreeNode* node, int& best) {
        if (!node) return 0;
        int left = bestArm(node->left, best), right = bestArm(node->right, best);
        best = max(best, left + node->val + right);
        return max(0, node->val + max(left, right));
    }
};
