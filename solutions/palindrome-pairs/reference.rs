//! Cut each word at every place. If one part is a palindrome, look up the reverse of the other.

use std::collections::HashMap;

impl Solution {
    pub fn palindrome_pairs(words: Vec<String>) -> Vec<Vec<i32>> {
        let index_of_reverse: HashMap<String, i32> =
            words.iter().map(|word| word.chars().rev().collect()).zip(0..).collect();
        let is_palindrome = |text: &str| text.bytes().eq(text.bytes().rev());
        let mut pairs = Vec::new();
        for (index, word) in (0..).zip(&words) {
            for (head, tail) in (0..=word.len()).map(|cut| word.split_at(cut)) {
                if is_palindrome(tail) {
                    pairs.extend(
                        index_of_reverse.get(head).filter(|&&other| other != index).map(|&other| vec![index, other]),
                    );
                }
                if !head.is_empty() && is_palindrome(head) {
                    pairs.extend(index_of_reverse.get(tail).map(|&other| vec![other, index]));
                }
            }
        }
        pairs
    }
}
