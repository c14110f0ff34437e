//! Count the ways to reach each sum, one number at a time.

use std::collections::HashMap;

impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let mut ways = HashMap::from([(0, 1)]);
        for number in nums {
            for (total, count) in std::mem::take(&mut ways) {
                *ways.entry(total + number).or_insert(0) += count;
                *ways.entry(total - number).or_insert(0) += count;
            }
        }
        ways.get(&target).copied().unwrap_or(0)
    }
}
