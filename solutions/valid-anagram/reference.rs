//! Count each letter in both strings.

impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        let counts = |word: String| {
            let mut counts = [0; 26];
            word.bytes().for_each(|letter| counts[usize::from(letter - b'a')] += 1);
            counts
        };
        counts(s) == counts(t)
    }
}
