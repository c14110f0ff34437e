//! A goal at or next to one of the products.

pub fn build(spells: Vec<i32>, potions: Vec<i32>, off_by: i32) -> (Vec<i32>, Vec<i32>, i64) {
    let product = i64::from(spells[0]) * i64::from(potions[potions.len() / 2]);
    (spells, potions, (product + i64::from(off_by)).clamp(1, 10_000_000_000))
}
