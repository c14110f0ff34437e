//! The first array is `m` sorted numbers, and then zeros.

pub fn validate(nums1: Vec<i32>, m: i32, _nums2: Vec<i32>, _n: i32) -> String {
    let (numbers, room) = nums1.split_at(m as usize);
    let is_legal = numbers.is_sorted() && room.iter().all(|&zero| zero == 0);
    if is_legal { String::new() } else { format!("nums1 must be {m} sorted numbers, and then zeros") }
}

pub fn build(mut first: Vec<i32>, second: Vec<i32>) -> (Vec<i32>, i32, Vec<i32>, i32) {
    let (m, n) = (first.len(), second.len());
    first.resize(m + n, 0);
    (first, m as i32, second, n as i32)
}
