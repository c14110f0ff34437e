//! For each index, take a letter from each word that is long enough.

impl Solution {
    pub fn merge_alternately(word1: String, word2: String) -> String {
        let mut merged = String::new();
        for index in 0..word1.len().max(word2.len()) {
            merged.extend([&word1, &word2].iter().filter_map(|word| word.get(index..=index)));
        }
        merged
    }
}
