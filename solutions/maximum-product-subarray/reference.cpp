// Keep the highest and the lowest product of a subarray that ends at each number.
class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int lowest = 1, highest = 1, best = nums[0];
        for (int number : nums) {
            if (number < 0) swap(lowest, highest);
            lowest = min(number, lowest * number);
            highest = max(number, highest * number);
            best = max(best, highest);
        }
        return best;
    }
};
