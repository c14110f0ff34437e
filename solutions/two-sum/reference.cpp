// Look up each number's complement in a hash map of the earlier numbers.
class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> indexOf;
        for (int i = 0; i < int(nums.size()); ++i) {
            auto partner = indexOf.find(target - nums[i]);
            if (partner != indexOf.end()) return {partner->second, i};
            indexOf[nums[i]] = i;
        }
        return {};
    }
};
