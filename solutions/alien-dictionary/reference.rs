//! Adjacent words order one pair of letters. Sort the letters topologically by those pairs.

use std::collections::{BTreeSet, HashSet};

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut precedes = HashSet::new();
        for pair in words.windows(2) {
            match pair[0].chars().zip(pair[1].chars()).find(|(one, other)| one != other) {
                Some(letters) => _ = precedes.insert(letters),
                None if pair[0].len() > pair[1].len() => return String::new(),
                None => {}
            }
        }
        let mut left: BTreeSet<char> = words.concat().chars().collect();
        let mut order = String::new();
        while let Some(&next) =
            left.iter().find(|&&letter| left.iter().all(|&other| !precedes.contains(&(other, letter))))
        {
            left.remove(&next);
            order.push(next);
        }
        if left.is_empty() { order } else { String::new() }
    }
}
