//! Adds the first few prefixes of the text as words, for words that begin alike make a search branch.

use std::collections::HashSet;

/// A text this long has too many cuts to try each.
const LONG: usize = 40;

/// A long text that `stutters` repeats its first letter up to its last, so that every cut may fail only at the end.
pub fn build(mut s: String, words: Vec<String>, prefixes: i32, stutters: bool) -> (String, Vec<String>) {
    if stutters && s.len() > LONG {
        s = s[..1].repeat(s.len() - 1) + &s[s.len() - 1..];
    }
    let prefixes = (1..=s.len()).take(prefixes as usize).map(|length| s[..length].to_owned());
    let mut seen = HashSet::new();
    let words = prefixes.chain(words).filter(|word| seen.insert(word.clone())).take(1000).collect();
    (s, words)
}
