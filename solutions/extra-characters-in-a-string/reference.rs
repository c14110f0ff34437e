//! For each suffix, leave its first letter over or start it with a word, whichever leaves fewer letters.

impl Solution {
    pub fn min_extra_char(s: String, dictionary: Vec<String>) -> i32 {
        let mut extra = vec![0; s.len() + 1];
        for start in (0..s.len()).rev() {
            let words = dictionary.iter().filter(|&word| s[start..].starts_with(word));
            extra[start] = words.map(|word| extra[start + word.len()]).fold(extra[start + 1] + 1, i32::min);
        }
        extra[0]
    }
}
