//! Count the numbers that wait for a partner, and pair each new number with one of them.

use std::collections::HashMap;

impl Solution {
    pub fn max_operations(nums: Vec<i32>, k: i32) -> i32 {
        let (mut waiting, mut pairs) = (HashMap::new(), 0);
        for number in nums {
            match waiting.get_mut(&(k - number)) {
                Some(count @ 1..) => {
                    *count -= 1;
                    pairs += 1;
                }
                _ => *waiting.entry(number).or_insert(0) += 1,
            }
        }
        pairs
    }
}
