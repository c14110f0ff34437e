//! Keep the best balance in each of three states: holding, just sold, and free to buy.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut holding, mut just_sold, mut free) = (-prices[0], 0, 0);
        for price in prices {
            (holding, just_sold, free) = (holding.max(free - price), holding + price, free.max(just_sold));
        }
        just_sold.max(free)
    }
}
