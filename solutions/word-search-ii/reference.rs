//! Search the board and a trie of the words together, and prune the trie as words are found.

use std::collections::HashMap;

#[derive(Default)]
struct Trie {
    children: HashMap<char, Trie>,
    word: Option<String>,
}

const TAKEN: char = '#';

impl Solution {
    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let mut trie = Trie::default();
        for word in words {
            let end = word.chars().fold(&mut trie, |node, letter| node.children.entry(letter).or_default());
            end.word = Some(word);
        }
        let mut found = Vec::new();
        for row in 0..board.len() {
            for column in 0..board[row].len() {
                trace(&mut board, (row, column), &mut trie, &mut found);
            }
        }
        found
    }
}

fn trace(board: &mut [Vec<char>], (row, column): (usize, usize), parent: &mut Trie, found: &mut Vec<String>) {
    let Some(&letter) = board.get(row).and_then(|cells| cells.get(column)) else { return };
    let Some(node) = parent.children.get_mut(&letter) else { return };
    found.extend(node.word.take());
    board[row][column] = TAKEN;
    for next in [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))] {
        trace(board, next, node, found);
    }
    board[row][column] = letter;
    if node.children.is_empty() {
        parent.children.remove(&letter);
    }
}
