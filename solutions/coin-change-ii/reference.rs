//! Count the ways for every amount, bringing in one coin at a time.

impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let mut ways = vec![0_i32; amount as usize + 1];
        ways[0] = 1;
        for coin in coins.into_iter().map(|coin| coin as usize) {
            // The count for a smaller amount can be huge, if the answer does not depend on it.
            for total in coin..ways.len() {
                ways[total] = ways[total].saturating_add(ways[total - coin]);
            }
        }
        ways[amount as usize]
    }
}
