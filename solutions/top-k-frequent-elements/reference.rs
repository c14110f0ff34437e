//! Count the numbers, and bucket sort them by their counts.

use std::collections::HashMap;

impl Solution {
    pub fn top_kfrequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts = HashMap::new();
        nums.iter().for_each(|&number| *counts.entry(number).or_insert(0) += 1);
        let mut by_count = vec![Vec::new(); nums.len() + 1];
        for (number, count) in counts {
            by_count[count].push(number);
        }
        by_count.into_iter().rev().flatten().take(k as usize).collect()
    }
}
