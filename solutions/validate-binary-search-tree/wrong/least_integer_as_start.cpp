// expect wrong-answer: starts from INT_MIN as the value before the first, so a tree that holds INT_MIN is refused.

class Solution {
public:
    bool isValidBST(TreeNode* root) {
        if (!root) return true;
        if (!isValidBST(root->left) || root->val <= previous) return false;
        previous = root->val;
        return isValidBST(root->right);
    }

private:
    int previous = INT_MIN;
};
