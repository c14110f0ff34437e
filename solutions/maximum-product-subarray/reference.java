// Keep the highest and the lowest product of a subarray that ends at each number.
class Solution {
    public int maxProduct(int[] nums) {
        int lowest = 1, highest = 1, best = nums[0];
        for (int number : nums) {
            int fromLowest = lowest * number, fromHighest = highest * number;
            lowest = Math.min(number, Math.min(fromLowest, fromHighest));
            highest = Math.max(number, Math.max(fromLowest, fromHighest));
            best = Math.max(best, highest);
        }
        return best;
    }
}
