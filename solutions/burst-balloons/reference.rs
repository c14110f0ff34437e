//! For each range, try each balloon as the last one to burst.

impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let values = [&[1], &nums[..], &[1]].concat();
        let mut best = vec![vec![0; values.len()]; values.len()];
        for left in (0..values.len()).rev() {
            for right in left + 2..values.len() {
                let earned =
                    |last: usize| best[left][last] + values[left] * values[last] * values[right] + best[last][right];
                best[left][right] = (left + 1..right).map(earned).fold(0, i32::max);
            }
        }
        best[0][values.len() - 1]
    }
}
