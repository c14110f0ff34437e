//! For each suffix, try each first word, and remember the sentences that it gives.

use std::collections::HashSet;

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> Vec<String> {
        let words: HashSet<String> = word_dict.into_iter().collect();
        let mut sentences = vec![Vec::new(); s.len()];
        for start in (0..s.len()).rev() {
            let mut found = Vec::from_iter(words.get(&s[start..]).cloned());
            for end in (start + 1..s.len()).filter(|&end| words.contains(&s[start..end])) {
                found.extend(sentences[end].iter().map(|rest| format!("{} {rest}", &s[start..end])));
            }
            sentences[start] = found;
        }
        sentences.swap_remove(0)
    }
}
