//! Numbers with a sum of at most 1000, and a target that they reach or just miss.

pub fn build(nums: Vec<i32>, signs: i32, off_by: i32) -> (Vec<i32>, i32) {
    let divisor = (nums.iter().sum::<i32>() - 1).max(0) / 1000 + 1;
    let nums: Vec<i32> = nums.into_iter().map(|number| number / divisor).collect();
    let target: i32 =
        (0..).zip(&nums).map(|(place, number)| if signs >> place & 1 == 1 { -number } else { *number }).sum();
    (nums, (target + off_by * (signs % 3)).min(1000))
}
