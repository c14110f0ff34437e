//! Move two pointers inwards from both ends.

use std::cmp::Ordering;

impl Solution {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        let (mut low, mut high) = (0, numbers.len() - 1);
        loop {
            match (numbers[low] + numbers[high]).cmp(&target) {
                Ordering::Less => low += 1,
                Ordering::Greater => high -= 1,
                Ordering::Equal => return vec![low as i32 + 1, high as i32 + 1],
            }
        }
    }
}
