//! The sequences for a sum are those for the sum minus each possible last number.

impl Solution {
    pub fn combination_sum4(nums: Vec<i32>, target: i32) -> i32 {
        let mut ways = vec![1];
        for total in 1..=target {
            let rests = nums.iter().filter(|&&number| number <= total).map(|number| ways[(total - number) as usize]);
            // The count for a smaller sum can be huge, if the answer does not depend on it.
            ways.push(rests.fold(0, i32::saturating_add));
        }
        ways[target as usize]
    }
}
