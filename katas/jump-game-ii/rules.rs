//! The last index can be reached.

pub fn validate(nums: Vec<i32>) -> String {
    if build(nums.clone(), 1000) == nums { String::new() } else { "the last index cannot be reached".into() }
}

pub fn build(mut nums: Vec<i32>, longest: i32) -> Vec<i32> {
    let (last, mut farthest) = (nums.len() as i32 - 1, 0);
    for (index, length) in (0..).zip(&mut nums) {
        *length %= longest + 1;
        if index < last && farthest <= index {
            *length = (*length).max(1);
        }
        farthest = farthest.max(index + *length);
    }
    nums
}
