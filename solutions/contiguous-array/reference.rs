//! Keep the first place of each balance. The same balance later closes a balanced subarray.

use std::collections::HashMap;

impl Solution {
    pub fn find_max_length(nums: Vec<i32>) -> i32 {
        let (mut first_at, mut balance, mut longest) = (HashMap::from([(0, 0)]), 0, 0);
        for (end, bit) in (1..).zip(nums) {
            balance += if bit == 1 { 1 } else { -1 };
            longest = longest.max(end - *first_at.entry(balance).or_insert(end));
        }
        longest
    }
}
