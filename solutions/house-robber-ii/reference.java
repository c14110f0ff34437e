// Solve a straight street twice: without the first house, and without the last.
class Solution {
    public int rob(int[] nums) {
        if (nums.length == 1) return nums[0];
        return Math.max(inARow(nums, 1, nums.length), inARow(nums, 0, nums.length - 1));
    }

    private int inARow(int[] nums, int start, int end) {
        int withoutLast = 0, best = 0;
        for (int house = start; house < end; house++) {
            int robbed = withoutLast + nums[house];
            withoutLast = best;
            best = Math.max(best, robbed);
        }
        return best;
    }
}
