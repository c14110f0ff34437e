//! Group the words in a hash map, with the letter counts as the key.

use std::collections::HashMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: HashMap<[u8; 26], Vec<String>> = HashMap::new();
        for word in strs {
            let mut counts = [0; 26];
            word.bytes().for_each(|letter| counts[usize::from(letter - b'a')] += 1);
            groups.entry(counts).or_default().push(word);
        }
        groups.into_values().collect()
    }
}
