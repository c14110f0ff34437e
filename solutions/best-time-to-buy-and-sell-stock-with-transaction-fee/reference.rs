//! Keep the best balance with a share, and the best without one.

impl Solution {
    pub fn max_profit(prices: Vec<i32>, fee: i32) -> i32 {
        let (mut free, mut holding) = (0, -prices[0]);
        for price in prices {
            (free, holding) = (free.max(holding + price - fee), holding.max(free - price));
        }
        free
    }
}
