// expect runtime-error: adds a coin to an amount before it checks the bound, and a huge coin makes the sum negative.

class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        vector<int> fewest(amount + 1, amount + 1);
        fewest[0] = 0;
        for (int paid = 0; paid < amount; ++paid) {
            for (int coin : coins) {
                int next = paid + coin;
                if (next <= amount) fewest[next] = min(fewest[next], fewest[paid] + 1);
            }
        }
        return fewest[amount] > amount ? -1 : fewest[amount];
    }
};
