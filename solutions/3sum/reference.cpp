// Sort, fix the smallest number, and find the other two with two pointers.
class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> triplets;
        int n = nums.size();
        for (int first = 0; first < n; ++first) {
            if (first > 0 && nums[first] == nums[first - 1]) continue;
            for (int low = first + 1, high = n - 1; low < high;) {
                int total = nums[first] + nums[low] + nums[high];
                if (total < 0) {
                    ++low;
                } else if (total > 0) {
                    --high;
                } else {
                    triplets.push_back({nums[first], nums[low++], nums[high]});
                    while (low < high && nums[low] == nums[low - 1]) ++low;
                }
            }
        }
        return triplets;
    }
};
