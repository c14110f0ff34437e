// Breadth-first search, one level at a time.
class Solution {
public:
    vector<vector<int>> levelOrder(Node* root) {
        vector<vector<int>> levels;
        vector<Node*> level;
        if (root) level.push_back(root);
        while (!level.empty()) {
            levels.emplace_back();
            for (const Node* node : exchange(level, {})) {
                levels.back().push_back(node->val);
                level.insert(level.end(), node->children.begin(), node->children.end());
            }
        }
        return levels;
    }
};
