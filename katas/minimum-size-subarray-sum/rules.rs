//! A target at or next to the sum of some subarray.

pub fn build(nums: Vec<i32>, start: i32, length: i32, off_by: i32) -> (i32, Vec<i32>) {
    let sum: i32 = nums.iter().skip(start as usize).take(length as usize).sum();
    ((sum + off_by).clamp(1, 1_000_000_000), nums)
}
