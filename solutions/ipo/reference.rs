//! Always do the most profitable project that you can afford.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn find_maximized_capital(k: i32, mut w: i32, profits: Vec<i32>, capital: Vec<i32>) -> i32 {
        let mut closed: Vec<(i32, i32)> = capital.into_iter().zip(profits).collect();
        closed.sort_unstable_by_key(|&(needed, _)| Reverse(needed));
        let mut affordable = BinaryHeap::new();
        for _ in 0..k {
            while let Some((_, profit)) = closed.pop_if(|(needed, _)| *needed <= w) {
                affordable.push(profit);
            }
            let Some(profit) = affordable.pop() else { break };
            w += profit;
        }
        w
    }
}
