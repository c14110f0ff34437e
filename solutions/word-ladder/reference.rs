//! Breadth-first search, with the words grouped by patterns that have one position blanked.

use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut groups: HashMap<String, Vec<&str>> = HashMap::new();
        for word in &word_list {
            patterns(word).for_each(|pattern| groups.entry(pattern).or_default().push(word));
        }
        let mut seen = HashSet::from([begin_word.as_str()]);
        let mut queue = VecDeque::from([(begin_word.as_str(), 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word {
                return length;
            }
            let neighbours = patterns(word).filter_map(|pattern| groups.remove(&pattern)).flatten();
            queue
                .extend(neighbours.filter(|neighbour| seen.insert(neighbour)).map(|neighbour| (neighbour, length + 1)));
        }
        0
    }
}

fn patterns(word: &str) -> impl Iterator<Item = String> {
    (0..word.len()).map(|index| format!("{}*{}", &word[..index], &word[index + 1..]))
}
