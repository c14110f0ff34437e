//! A prefix can be split if it ends in a word, and what comes before that word can be split.

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let mut reached = vec![true];
        for end in 1..=s.len() {
            reached.push(word_dict.iter().any(|word| s[..end].ends_with(word) && reached[end - word.len()]));
        }
        reached[s.len()]
    }
}
