// expect wrong-answer: looks the partner up with `[]`, which gives 0 both for a missing number and for the first one.

class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> places;
        for (int i = 0; i < ssize(nums); ++i) {
            if (int place = places[target - nums[i]]) return {place, i};
            places[nums[i]] = i;
        }
        return {};
    }
};
