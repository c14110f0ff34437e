//! A bit that any number has is set in the XOR of exactly half of the subsets.

impl Solution {
    pub fn subset_xor_sum(nums: Vec<i32>) -> i32 {
        nums.iter().fold(0, |bits, number| bits | number) << (nums.len() - 1)
    }
}
