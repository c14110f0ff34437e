//! No two flowers are adjacent.

pub fn validate(flowerbed: Vec<i32>, _n: i32) -> String {
    if flowerbed.windows(2).any(|plots| plots == [1, 1]) { "two flowers are adjacent".into() } else { String::new() }
}

pub fn build(mut flowerbed: Vec<i32>, off_by: i32) -> (Vec<i32>, i32) {
    for index in 1..flowerbed.len() {
        flowerbed[index] &= 1 - flowerbed[index - 1];
    }
    let padded = [&[0], &flowerbed[..], &[0]].concat();
    let room: usize = padded.split(|&plot| plot == 1).map(|gap| gap.len().saturating_sub(1) / 2).sum();
    let n = (room as i32 + off_by).clamp(0, flowerbed.len() as i32);
    (flowerbed, n)
}
