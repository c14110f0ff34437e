//! A long chain whose start appears many times is the worst case for a search that begins at each copy.

pub fn build(mut nums: Vec<i32>, repeats_the_least: i32) -> Vec<i32> {
    let is_one_chain = nums.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    if let Some(&least) = nums.iter().min().filter(|_| is_one_chain && repeats_the_least == 1) {
        let half = nums.len().div_ceil(2);
        nums[half..].fill(least);
    }
    nums
}
