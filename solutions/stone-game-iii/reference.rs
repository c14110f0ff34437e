//! From the end of the row, find by how much the player to move can lead.

use std::cmp::Ordering;

impl Solution {
    pub fn stone_game_iii(stone_value: Vec<i32>) -> String {
        let mut leads = [0; 3];
        for start in (0..stone_value.len()).rev() {
            let (mut taken, mut best) = (0, i32::MIN);
            for (value, lead) in stone_value[start..].iter().zip(leads) {
                taken += value;
                best = best.max(taken - lead);
            }
            leads = [best, leads[0], leads[1]];
        }
        match leads[0].cmp(&0) {
            Ordering::Greater => "Alice",
            Ordering::Less => "Bob",
            Ordering::Equal => "Tie",
        }
        .into()
    }
}
