//! Keep a min-heap for each end, and refill it from the middle.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn total_cost(costs: Vec<i32>, k: i32, candidates: i32) -> i64 {
        let (mut middle, mut total) = (costs.into_iter().map(Reverse), 0);
        let (mut left, mut right) = (BinaryHeap::new(), BinaryHeap::new());
        for _ in 0..k {
            left.extend(middle.by_ref().take(candidates as usize - left.len()));
            right.extend(middle.by_ref().rev().take(candidates as usize - right.len()));
            // Reversed, the cheaper top is the greater one, and an empty heap is the least.
            let cheaper = if left.peek() >= right.peek() { &mut left } else { &mut right };
            total += cheaper.pop().map_or(0, |Reverse(cost)| i64::from(cost));
        }
        total
    }
}
