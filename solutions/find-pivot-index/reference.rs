//! Keep the sum on the left. The sum on the right is what remains of the total.

impl Solution {
    pub fn pivot_index(nums: Vec<i32>) -> i32 {
        let (total, mut left) = (nums.iter().sum::<i32>(), 0);
        for (index, number) in (0..).zip(nums) {
            if left == total - left - number {
                return index;
            }
            left += number;
        }
        -1
    }
}
