// Kadane's algorithm: extend the best subarray that ends just before, unless its sum is negative.
class Solution {
    public int maxSubArray(int[] nums) {
        int endingHere = 0, best = nums[0];
        for (int number : nums) {
            endingHere = Math.max(endingHere, 0) + number;
            best = Math.max(best, endingHere);
        }
        return best;
    }
}
