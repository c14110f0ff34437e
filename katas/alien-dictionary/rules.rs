//! Any alphabet is right under which the words are in order.

use std::collections::BTreeSet;

pub fn check(words: Vec<String>, answer: String, right: String) -> String {
    let letters = |text: &str| text.chars().collect::<BTreeSet<char>>();
    let ranks = |word: &String| word.chars().map(|letter| answer.find(letter)).collect::<Vec<_>>();
    if right.is_empty() {
        return if answer.is_empty() { String::new() } else { "no order fits these words".into() };
    }
    if answer.len() != right.len() || letters(&answer) != letters(&right) {
        return "some order fits, and the answer must hold each letter of the words once".into();
    }
    let misplaced = words.windows(2).find(|pair| ranks(&pair[0]) > ranks(&pair[1]));
    misplaced.map(|pair| format!("under this order, {:?} would come after {:?}", pair[0], pair[1])).unwrap_or_default()
}

/// Drawn words rarely fit any order, so half the inputs are sorted by a scrambled alphabet.
pub fn build(mut words: Vec<String>, stride: i32, is_sorted: bool, is_ladder: bool) -> Vec<String> {
    let rank = |letter: char| letter as i32 * (stride + 1) % 29;
    if is_sorted && is_ladder && words.len() > 25 {
        let mut alphabet: Vec<char> = ('a'..='z').collect();
        alphabet.sort_by_key(|&letter| rank(letter));
        return ladder(&alphabet);
    }
    if is_sorted {
        words.sort_by_cached_key(|word| word.chars().map(rank).collect::<Vec<_>>());
    }
    words
}

/// Words that put each letter before the next four, so that millions of paths lead from the first to the last.
fn ladder(alphabet: &[char]) -> Vec<String> {
    let runs = (1..=4).flat_map(|step| (0..step).map(move |start| alphabet[start..].iter().step_by(step)));
    runs.zip(alphabet).flat_map(|(run, first)| run.map(move |second| format!("{first}{second}"))).take(100).collect()
}
