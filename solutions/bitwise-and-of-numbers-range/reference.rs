//! Keep the bits that the two ends have in common, from the top down to their first difference.

impl Solution {
    pub fn range_bitwise_and(mut left: i32, mut right: i32) -> i32 {
        let mut shift = 0;
        while left != right {
            (left, right, shift) = (left >> 1, right >> 1, shift + 1);
        }
        left << shift
    }
}
