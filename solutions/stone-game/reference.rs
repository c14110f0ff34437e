//! For each part of the row, find by how much the player to move can lead.

impl Solution {
    pub fn stone_game(piles: Vec<i32>) -> bool {
        let mut leads = piles.clone();
        for left in (0..piles.len()).rev() {
            for right in left + 1..piles.len() {
                leads[right] = (piles[left] - leads[right]).max(piles[right] - leads[right - 1]);
            }
        }
        leads[piles.len() - 1] > 0
    }
}
