//! The fewest coins for an amount are one more than the fewest for that amount minus some coin.

impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let mut fewest = vec![Some(0)];
        for sum in 1..=amount {
            let with_coin = |&coin: &i32| fewest[usize::try_from(sum - coin).ok()?];
            fewest.push(coins.iter().filter_map(with_coin).min().map(|count| count + 1));
        }
        fewest[amount as usize].unwrap_or(-1)
    }
}
