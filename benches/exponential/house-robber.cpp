struct Solution {
    int rob(vector<int>& nums, size_t first = 0) {
        return first >= nums.size() ? 0 : max(nums[first] + rob(nums, first + 2), rob(nums, first + 1));
    }
};
