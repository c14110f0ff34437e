//! Find the longest window with at most one zero, and subtract the deleted item.

impl Solution {
    pub fn longest_subarray(nums: Vec<i32>) -> i32 {
        let (mut start, mut after_zero, mut longest) = (0, 0, 0);
        for (end, bit) in (1..).zip(nums) {
            if bit == 0 {
                (start, after_zero) = (after_zero, end);
            }
            longest = longest.max(end - start);
        }
        longest - 1
    }
}
