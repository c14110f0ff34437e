//! Scan from the end, and collect each word.

impl Solution {
    pub fn reverse_words(s: String) -> String {
        s.rsplit(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }
}
