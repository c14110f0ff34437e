// expect wrong-answer: starts the running sum at Integer.MIN_VALUE, which overflows when a negative number is added.

class Solution {
    public int maxSubArray(int[] nums) {
        int running = Integer.MIN_VALUE, best = Integer.MIN_VALUE;
        for (int number : nums) {
            running = Math.max(number, running + number);
            best = Math.max(best, running);
        }
        return best;
    }
}
