//! A node stands for a prefix, and has a child for each letter that can follow it.

use std::collections::HashMap;

#[derive(Default)]
struct Trie {
    children: HashMap<char, Trie>,
    ends_word: bool,
}

impl Trie {
    fn new() -> Self {
        Self::default()
    }

    fn insert(&mut self, word: String) {
        word.chars().fold(self, |node, letter| node.children.entry(letter).or_default()).ends_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.follow(&word).is_some_and(|node| node.ends_word)
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.follow(&prefix).is_some()
    }

    fn follow(&self, letters: &str) -> Option<&Trie> {
        letters.chars().try_fold(self, |node, letter| node.children.get(&letter))
    }
}
