//! Keep the window's candidates in a queue whose values fall from front to back.

use std::collections::VecDeque;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let k = k as usize;
        let (mut candidates, mut maximums) = (VecDeque::<usize>::new(), Vec::new());
        for (index, &number) in nums.iter().enumerate() {
            while candidates.back().is_some_and(|&last| nums[last] <= number) {
                candidates.pop_back();
            }
            candidates.push_back(index);
            if candidates[0] + k == index {
                candidates.pop_front();
            }
            if index + 1 >= k {
                maximums.push(nums[candidates[0]]);
            }
        }
        maximums
    }
}
