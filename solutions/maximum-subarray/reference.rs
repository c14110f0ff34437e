//! Kadane's algorithm: extend the best subarray that ends just before, unless its sum is negative.

impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut ending_here, mut best) = (0, i32::MIN);
        for number in nums {
            ending_here = ending_here.max(0) + number;
            best = best.max(ending_here);
        }
        best
    }
}
