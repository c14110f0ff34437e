//! Solve a straight street twice: without the first house, and without the last.

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let last = nums.len() - 1;
        in_a_row(&nums[1..]).max(in_a_row(&nums[..last])).max(nums[0])
    }
}

fn in_a_row(houses: &[i32]) -> i32 {
    let (mut without_last, mut best) = (0, 0);
    for amount in houses {
        (without_last, best) = (best, best.max(without_last + amount));
    }
    best
}
