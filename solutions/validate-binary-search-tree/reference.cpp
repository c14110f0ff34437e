// Pass down the range in which each node's value must lie.
class Solution {
public:
    bool isValidBST(TreeNode* root) { return liesBetween(root, LLONG_MIN, LLONG_MAX); }

private:
    bool liesBetween(TreeNode* node, long long low, long long high) {
        if (!node) return true;
        if (node->val <= low || node->val >= high) return false;
        return liesBetween(node->left, low, node->val) && liesBetween(node->right, node->val, high);
    }
};
