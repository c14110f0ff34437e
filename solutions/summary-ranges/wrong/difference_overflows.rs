// expect wrong-answer: looks for a gap with a subtraction, which overflows between the lowest and the highest integers.

impl Solution {
    pub fn summary_ranges(nums: Vec<i32>) -> Vec<String> {
        let text = |run: &[i32]| match run {
            [first, .., last] => format!("{first}->{last}"),
            _ => run[0].to_string(),
        };
        nums.chunk_by(|number, next| next - number <= 1).map(text).collect()
    }
}
