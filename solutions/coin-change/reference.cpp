// The fewest coins for an amount are one more than the fewest for that amount minus some coin.
class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        const int impossible = amount + 1;
        vector<int> fewest(amount + 1, impossible);
        fewest[0] = 0;
        for (int coin : coins) {
            for (int total = coin; total <= amount; ++total)
                fewest[total] = min(fewest[total], fewest[total - coin] + 1);
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
};
