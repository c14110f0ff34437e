// expect wrong-answer: multiplies in 32 bits, and widens only the result.

impl Solution {
    pub fn successful_pairs(spells: Vec<i32>, mut potions: Vec<i32>, success: i64) -> Vec<i32> {
        potions.sort_unstable();
        let too_weak = |spell: i32| potions.partition_point(|&potion| i64::from(spell * potion) < success);
        spells.into_iter().map(|spell| (potions.len() - too_weak(spell)) as i32).collect()
    }
}
