//! No value occurs more than four times. Built inputs can be split, which random ones seldom can.

pub fn validate(nums: Vec<i32>, _k: i32) -> String {
    match nums.iter().find(|&value| nums.iter().filter(|&other| other == value).count() > 4) {
        Some(value) => format!("{value} occurs more than four times"),
        None => String::new(),
    }
}

pub fn build(mut numbers: Vec<i32>, k: i32) -> (Vec<i32>, i32) {
    let mut sums = vec![0; k as usize];
    numbers.truncate(17 - sums.len());
    for (index, number) in numbers.iter().enumerate() {
        sums[index % k as usize] += number;
    }
    let goal = sums.iter().copied().fold(0, i32::max);
    numbers.extend(sums.into_iter().filter(|&sum| sum < goal).map(|sum| goal - sum));
    (numbers, k)
}
