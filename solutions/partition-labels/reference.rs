//! Extend the current part to the last copy of each letter in it, and cut when you get there.

use std::collections::HashMap;

impl Solution {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let last: HashMap<u8, i32> = s.bytes().zip(0..).collect();
        let (mut lengths, mut start, mut end) = (Vec::new(), 0, 0);
        for (index, letter) in (0..).zip(s.bytes()) {
            end = end.max(last[&letter]);
            if index == end {
                lengths.push(end + 1 - start);
                start = end + 1;
            }
        }
        lengths
    }
}
