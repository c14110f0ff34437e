//! Count the words, and pop k of them from a heap.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn top_k_frequent(words: Vec<String>, k: i32) -> Vec<String> {
        let mut counts = HashMap::new();
        words.into_iter().for_each(|word| *counts.entry(word).or_insert(0) += 1);
        let mut heap: BinaryHeap<_> = counts.into_iter().map(|(word, count)| (count, Reverse(word))).collect();
        (0..k).filter_map(|_| heap.pop()).map(|(_, Reverse(word))| word).collect()
    }
}
