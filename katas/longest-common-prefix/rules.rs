//! Strings with a common prefix.

pub fn build(prefix: String, strs: Vec<String>) -> Vec<String> {
    strs.iter().map(|text| prefix.chars().chain(text.chars()).take(200).collect()).collect()
}
