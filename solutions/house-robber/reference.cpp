// For each house, either skip it, or add it to the best total that left its neighbour alone.
class Solution {
public:
    int rob(vector<int>& nums) {
        int withoutLast = 0, best = 0;
        for (int amount : nums) {
            int robbed = withoutLast + amount;
            withoutLast = best;
            best = max(best, robbed);
        }
        return best;
    }
};
