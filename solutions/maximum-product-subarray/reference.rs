//! Keep the highest and the lowest product of a subarray that ends at each number.

impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut lowest, mut highest, mut best) = (1, 1, i32::MIN);
        for number in nums {
            let (from_lowest, from_highest) = (lowest * number, highest * number);
            lowest = number.min(from_lowest).min(from_highest);
            highest = number.max(from_lowest).max(from_highest);
            best = best.max(highest);
        }
        best
    }
}
