//! The words of a random walk from the first word, which ends at the last word. A few may be left out.

use std::collections::HashSet;

pub fn build(begin_word: String, changes: Vec<Vec<i32>>, left_out: Vec<i32>) -> (String, String, Vec<String>) {
    let (mut word, mut words) = (begin_word.clone(), Vec::new());
    for (index, change) in changes.iter().enumerate() {
        // The index moves the place on, so that equal changes still make a long walk.
        let place = (change[0] as usize + index) % word.len();
        let letter = b'a' + (word.as_bytes()[place] - b'a' + 1 + change[1] as u8 % 25) % 26;
        word.replace_range(place..=place, &char::from(letter).to_string());
        words.push(word.clone());
    }
    let end_word = words.iter().rfind(|word| **word != begin_word).unwrap_or(&word).clone();
    for place in left_out {
        if words.len() > 1 {
            words.remove(place as usize % words.len());
        }
    }
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(word.clone()));
    (begin_word, end_word, words)
}
