//! Fill the even places and then the odd ones, starting with the most common letter.

use std::iter::repeat_n;

impl Solution {
    pub fn reorganize_string(s: String) -> String {
        let mut counts: Vec<(usize, char)> = ('a'..='z').map(|letter| (s.matches(letter).count(), letter)).collect();
        counts.sort_unstable_by(|a, b| b.cmp(a));
        if counts[0].0 > s.len().div_ceil(2) {
            return String::new();
        }
        let grouped = counts.into_iter().flat_map(|(copies, letter)| repeat_n(letter, copies));
        let mut letters = vec![' '; s.len()];
        for (place, letter) in (0..s.len()).step_by(2).chain((1..s.len()).step_by(2)).zip(grouped) {
            letters[place] = letter;
        }
        letters.into_iter().collect()
    }
}
