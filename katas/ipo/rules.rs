//! Projects whose needs are within reach of the profits.

pub fn build(profits: Vec<i32>, needs: Vec<i32>, k: i32, w: i32) -> (i32, i32, Vec<i32>, Vec<i32>) {
    let least = needs.iter().copied().fold(i32::MAX, i32::min);
    (k, w, profits, needs.into_iter().map(|needed| needed - least).collect())
}
