//! The answer is the best plain subarray, or the total minus the worst one.

impl Solution {
    pub fn max_subarray_sum_circular(nums: Vec<i32>) -> i32 {
        let (mut highest, mut lowest, mut high_here, mut low_here) = (nums[0], nums[0], 0, 0);
        for number in &nums {
            (high_here, low_here) = (high_here.max(0) + number, low_here.min(0) + number);
            (highest, lowest) = (highest.max(high_here), lowest.min(low_here));
        }
        if highest < 0 { highest } else { highest.max(nums.iter().sum::<i32>() - lowest) }
    }
}
