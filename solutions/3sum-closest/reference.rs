//! Sort, fix the smallest number, and move two pointers towards the target.

impl Solution {
    pub fn three_sum_closest(mut nums: Vec<i32>, target: i32) -> i32 {
        nums.sort_unstable();
        let mut nearest: i32 = nums[..3].iter().sum();
        for first in 0..nums.len() {
            let (mut low, mut high) = (first + 1, nums.len() - 1);
            while low < high {
                let total = nums[first] + nums[low] + nums[high];
                if total.abs_diff(target) < nearest.abs_diff(target) {
                    nearest = total;
                }
                if total < target {
                    low += 1;
                } else {
                    high -= 1;
                }
            }
        }
        nearest
    }
}
