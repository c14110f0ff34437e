//! Slide a window that holds at most k zeros.

impl Solution {
    pub fn longest_ones(nums: Vec<i32>, k: i32) -> i32 {
        let (mut start, mut zeros, mut longest) = (0, 0, 0);
        for (end, bit) in (1..).zip(&nums) {
            zeros += 1 - bit;
            while zeros > k {
                zeros -= 1 - nums[start];
                start += 1;
            }
            longest = longest.max(end - start);
        }
        longest as i32
    }
}
