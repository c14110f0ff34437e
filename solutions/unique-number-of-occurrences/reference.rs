//! Count the values, and put the counts in a set.

use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn unique_occurrences(arr: Vec<i32>) -> bool {
        let mut counts = HashMap::new();
        arr.into_iter().for_each(|value| *counts.entry(value).or_insert(0) += 1);
        counts.values().collect::<HashSet<_>>().len() == counts.len()
    }
}
