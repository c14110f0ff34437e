//! The characters that a text may hold.

use std::ops::Deref;

/// From the plainest on. A range such as all of Unicode is large, so a letter is not found by a scan.
#[derive(Clone, Debug, PartialEq)]
pub struct Alphabet {
    letters: Vec<char>,
    /// Each letter with its index, sorted.
    sorted: Vec<(char, usize)>,
}

impl Alphabet {
    pub fn index_of(&self, letter: char) -> Option<usize> {
        let found = self.sorted.binary_search_by_key(&letter, |&(letter, _)| letter).ok()?;
        Some(self.sorted[found].1)
    }
}

impl FromIterator<char> for Alphabet {
    fn from_iter<I: IntoIterator<Item = char>>(letters: I) -> Alphabet {
        let letters = Vec::from_iter(letters);
        let mut sorted: Vec<(char, usize)> = letters.iter().copied().zip(0..).collect();
        sorted.sort_unstable();
        Alphabet { letters, sorted }
    }
}

impl Deref for Alphabet {
    type Target = [char];

    fn deref(&self) -> &[char] {
        &self.letters
    }
}
