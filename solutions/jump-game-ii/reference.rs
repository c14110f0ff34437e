//! Breadth-first search by ranges: count a jump each time that the current range ends.

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut jumps, mut range_end, mut farthest) = (0, 0, 0);
        for (index, length) in (0..).zip(&nums[..nums.len() - 1]) {
            farthest = farthest.max(index + length);
            if index == range_end {
                (jumps, range_end) = (jumps + 1, farthest);
            }
        }
        jumps
    }
}
