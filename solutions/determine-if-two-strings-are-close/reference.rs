//! The words must have the same letters, and the same counts in some order.

impl Solution {
    pub fn close_strings(word1: String, word2: String) -> bool {
        let describe = |word: String| {
            let mut counts = [0; 26];
            word.bytes().for_each(|letter| counts[usize::from(letter - b'a')] += 1);
            let is_present = counts.map(|count| count > 0);
            counts.sort_unstable();
            (is_present, counts)
        };
        describe(word1) == describe(word2)
    }
}
