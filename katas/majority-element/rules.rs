//! One value fills more than half of the array.

pub fn validate(mut nums: Vec<i32>) -> String {
    nums.sort_unstable();
    let has_majority = nums.chunk_by(i32::eq).any(|copies| 2 * copies.len() > nums.len());
    if has_majority { String::new() } else { "no value fills more than half of the array".into() }
}

/// From an odd start, it overwrites every second number first.
pub fn build(mut nums: Vec<i32>, start: i32) -> Vec<i32> {
    let (n, start) = (nums.len(), start as usize);
    let majority = nums[start];
    let mut others: Vec<usize> =
        (start..start + n).map(|index| index % n).filter(|&index| nums[index] != majority).collect();
    others.sort_by_key(|index| index * start % 2);
    for &index in &others[..others.len().saturating_sub((n - 1) / 2)] {
        nums[index] = majority;
    }
    nums
}
