//! Keep the last k numbers in a hash set.

use std::collections::HashSet;

impl Solution {
    pub fn contains_nearby_duplicate(nums: Vec<i32>, k: i32) -> bool {
        let mut window = HashSet::new();
        for (index, number) in nums.iter().enumerate() {
            if !window.insert(number) {
                return true;
            }
            if let Some(oldest) = index.checked_sub(k as usize) {
                window.remove(&nums[oldest]);
            }
        }
        false
    }
}
