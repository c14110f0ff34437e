// Backtracking: add one candidate at a time, and never go back to an earlier one.
class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        extend(candidates, 0, target);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> chosen;

    void extend(const vector<int>& candidates, size_t first, int left) {
        if (left == 0) found.push_back(chosen);
        for (size_t i = first; i < candidates.size(); ++i) {
            if (candidates[i] > left) continue;
            chosen.push_back(candidates[i]);
            extend(candidates, i, left - candidates[i]);
            chosen.pop_back();
        }
    }
};
