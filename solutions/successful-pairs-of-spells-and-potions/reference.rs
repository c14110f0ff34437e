//! Sort the potions, and use binary search for the weakest one that works with each spell.

impl Solution {
    pub fn successful_pairs(spells: Vec<i32>, mut potions: Vec<i32>, success: i64) -> Vec<i32> {
        potions.sort_unstable();
        let too_weak = |spell: i32| potions.partition_point(|&potion| i64::from(spell) * i64::from(potion) < success);
        spells.into_iter().map(|spell| (potions.len() - too_weak(spell)) as i32).collect()
    }
}
