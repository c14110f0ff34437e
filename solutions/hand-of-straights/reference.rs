//! The smallest remaining card must start a group.

use std::collections::BTreeMap;

impl Solution {
    pub fn is_n_straight_hand(hand: Vec<i32>, group_size: i32) -> bool {
        let mut counts = BTreeMap::new();
        hand.into_iter().for_each(|card| *counts.entry(card).or_insert(0) += 1);
        while let Some((start, groups)) = counts.pop_first() {
            for card in (start + 1..start + group_size).take_while(|_| groups > 0) {
                match counts.get_mut(&card) {
                    Some(count) if *count >= groups => *count -= groups,
                    _ => return false,
                }
            }
        }
        true
    }
}
