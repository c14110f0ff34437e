//! The largest remaining square is at one of the two ends.

impl Solution {
    pub fn sorted_squares(nums: Vec<i32>) -> Vec<i32> {
        let (mut start, mut end) = (0, nums.len());
        let mut squares = vec![0; nums.len()];
        for square in squares.iter_mut().rev() {
            if nums[start].abs() > nums[end - 1].abs() {
                *square = nums[start].pow(2);
                start += 1;
            } else {
                *square = nums[end - 1].pow(2);
                end -= 1;
            }
        }
        squares
    }
}
