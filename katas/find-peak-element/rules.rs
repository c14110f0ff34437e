//! Neighbours differ, and any peak is right.

pub fn validate(nums: Vec<i32>) -> String {
    if nums.windows(2).all(|pair| pair[0] != pair[1]) { String::new() } else { "two neighbours are equal".into() }
}

pub fn build(mut nums: Vec<i32>) -> Vec<i32> {
    nums.dedup();
    nums
}

pub fn check(nums: Vec<i32>, answer: i32, _right: i32) -> String {
    let at = |index: i32| nums.get(usize::try_from(index).ok()?);
    match at(answer) {
        None => format!("{answer} is not an index"),
        peak if peak > at(answer - 1) && peak > at(answer + 1) => String::new(),
        Some(number) => format!("{number}, at index {answer}, has a greater neighbour"),
    }
}
