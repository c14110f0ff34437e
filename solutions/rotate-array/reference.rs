//! Reverse the whole array, and then each of its two parts.

impl Solution {
    pub fn rotate(nums: &mut [i32], k: i32) {
        let k = k as usize % nums.len();
        nums.reverse();
        nums[..k].reverse();
        nums[k..].reverse();
    }
}
