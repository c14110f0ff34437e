//! Binary search for the largest sum. For each guess, make every part as long as possible.

impl Solution {
    pub fn split_array(nums: Vec<i32>, k: i32) -> i32 {
        let (mut low, mut high) = (nums.iter().copied().fold(0, i32::max), nums.iter().sum::<i32>());
        while low < high {
            let limit = low + (high - low) / 2;
            let (mut parts, mut total) = (1, 0);
            for number in &nums {
                if total + number > limit {
                    (parts, total) = (parts + 1, 0);
                }
                total += number;
            }
            if parts <= k {
                high = limit;
            } else {
                low = limit + 1;
            }
        }
        low
    }
}
