// expect runtime-error: gives a missing child the sum INT_MIN, which overflows when a negative value is added.

class Solution {
public:
    int maxPathSum(TreeNode* root) {
        bestArm(root);
        return best;
    }

private:
    int best = INT_MIN;

    int bestArm(TreeNode* node) {
        if (!node) return INT_MIN;
        int left = bestArm(node->left), right = bestArm(node->right);
        int arm = max(node->val, node->val + max(left, right));
        best = max({best, arm, left + node->val + right});
        return arm;
    }
};
