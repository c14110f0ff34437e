//! Look up each number's complement in a hash map of the earlier numbers.

use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut seen = HashMap::new();
        for (index, number) in (0..).zip(nums) {
            if let Some(&partner) = seen.get(&(target - number)) {
                return vec![partner, index];
            }
            seen.insert(number, index);
        }
        unreachable!("exactly one pair adds up to the target")
    }
}
