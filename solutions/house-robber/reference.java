// For each house, either skip it, or add it to the best total that left its neighbour alone.
class Solution {
    public int rob(int[] nums) {
        int withoutLast = 0, best = 0;
        for (int amount : nums) {
            int robbed = withoutLast + amount;
            withoutLast = best;
            best = Math.max(best, robbed);
        }
        return best;
    }
}
