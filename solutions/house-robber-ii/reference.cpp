// Solve a straight street twice: without the first house, and without the last.
class Solution {
public:
    int rob(vector<int>& nums) {
        int n = nums.size();
        return max({nums[0], inARow(nums, 1, n), inARow(nums, 0, n - 1)});
    }

private:
    int inARow(const vector<int>& nums, int start, int end) {
        int withoutLast = 0, best = 0;
        for (int house = start; house < end; ++house) {
            int robbed = withoutLast + nums[house];
            withoutLast = best;
            best = max(best, robbed);
        }
        return best;
    }
};
