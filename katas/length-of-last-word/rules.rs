//! There is a word.

pub fn validate(s: String) -> String {
    if s.trim().is_empty() { "there is no word".into() } else { String::new() }
}
