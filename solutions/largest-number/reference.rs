//! Sort the numbers so that each pair is in the order that gives the larger joined string.

impl Solution {
    pub fn largest_number(nums: Vec<i32>) -> String {
        let mut texts: Vec<String> = nums.iter().map(i32::to_string).collect();
        texts.sort_by(|a, b| format!("{b}{a}").cmp(&format!("{a}{b}")));
        if texts[0] == "0" { "0".into() } else { texts.concat() }
    }
}
