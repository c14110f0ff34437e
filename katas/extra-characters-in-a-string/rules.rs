//! Dictionaries whose words occur in the string, and compete for its letters.

use std::collections::HashSet;

pub fn build(s: String, mut dictionary: Vec<String>, parts: Vec<Vec<i32>>) -> (String, Vec<String>) {
    for part in parts {
        dictionary.push(s.chars().skip(part[0] as usize % s.len()).take(part[1] as usize).collect());
    }
    let mut seen = HashSet::new();
    dictionary.retain(|word| seen.insert(word.clone()));
    (s, dictionary)
}
