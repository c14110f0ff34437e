//! Close the current run wherever the next number is not one higher.

impl Solution {
    pub fn summary_ranges(nums: Vec<i32>) -> Vec<String> {
        let text = |run: &[i32]| match run {
            [first, .., last] => format!("{first}->{last}"),
            _ => run[0].to_string(),
        };
        nums.chunk_by(|number, next| number + 1 == *next).map(text).collect()
    }
}
