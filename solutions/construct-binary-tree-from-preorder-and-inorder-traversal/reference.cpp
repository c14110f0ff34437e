// Preorder gives each root, and its index in inorder splits the other nodes.
class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        for (int i = 0; i < int(inorder.size()); ++i) indexOf[inorder[i]] = i;
        return build(preorder, 0, inorder.size());
    }

private:
    unordered_map<int, int> indexOf;
    int nextRoot = 0;

    TreeNode* build(const vector<int>& preorder, int start, int end) {
        if (start == end) return nullptr;
        TreeNode* node = new TreeNode(preorder[nextRoot++]);
        node->left = build(preorder, start, indexOf[node->val]);
        node->right = build(preorder, indexOf[node->val] + 1, end);
        return node;
    }
};
