//! One number appears once, and each other one three times.

pub fn validate(mut nums: Vec<i32>) -> String {
    nums.sort_unstable();
    let unusual: Vec<usize> = nums.chunk_by(i32::eq).map(<[i32]>::len).filter(|&copies| copies != 3).collect();
    if unusual == [1] { String::new() } else { "one number must appear once, and each other one three times".into() }
}

pub fn build(values: Vec<i32>, shuffle: i32) -> Vec<i32> {
    let mut nums = [&values[..], &values[1..], &values[1..]].concat();
    for index in 1..nums.len() {
        nums.swap(index, (index * index + 7) * shuffle as usize % 30_011 % (index + 1));
    }
    nums
}
