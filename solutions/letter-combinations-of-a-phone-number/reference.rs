//! Backtracking: choose one letter for each digit in turn.

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut found = Vec::new();
        extend(String::new(), digits.as_bytes(), &mut found);
        found
    }
}

const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

fn extend(text: String, digits: &[u8], found: &mut Vec<String>) {
    let Some((digit, rest)) = digits.split_first() else { return found.push(text) };
    for letter in KEYS[usize::from(digit - b'2')].chars() {
        extend(format!("{text}{letter}"), rest, found);
    }
}
