// Count the numbers, and bucket sort them by their counts.
class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int number : nums) ++counts[number];
        vector<vector<int>> withCount(nums.size() + 1);
        for (auto [number, count] : counts) withCount[count].push_back(number);
        vector<int> top;
        for (int count = nums.size(); int(top.size()) < k; --count) {
            top.insert(top.end(), withCount[count].begin(), withCount[count].end());
        }
        return top;
    }
};
