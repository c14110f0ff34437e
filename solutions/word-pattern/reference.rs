//! Keep the mapping in both directions, and fail at the first pair that contradicts it.

use std::collections::HashMap;

impl Solution {
    pub fn word_pattern(pattern: String, s: String) -> bool {
        let (mut word_of, mut letter_of) = (HashMap::new(), HashMap::new());
        let agrees = |(letter, word)| {
            *word_of.entry(letter).or_insert(word) == word && *letter_of.entry(word).or_insert(letter) == letter
        };
        s.split(' ').count() == pattern.len() && pattern.bytes().zip(s.split(' ')).all(agrees)
    }
}
