//! The product of every subarray fits in 32 bits.

pub fn validate(nums: Vec<i32>) -> String {
    let extremes = nums.into_iter().try_fold((1_i32, 1_i32), |(lowest, highest), number| {
        let (one, other) = (lowest.checked_mul(number)?, highest.checked_mul(number)?);
        Some((number.min(one).min(other), number.max(one).max(other)))
    });
    if extremes.is_some() { String::new() } else { "the product of a subarray does not fit in 32 bits".into() }
}

/// Turns into 1 or -1 each number that would take the product of a subarray past 32 bits.
pub fn build(mut nums: Vec<i32>) -> Vec<i32> {
    let mut product = 1_i32;
    for number in &mut nums {
        match product.checked_mul(number.abs()) {
            Some(0) => product = 1,
            Some(larger) => product = larger,
            None => *number = number.signum(),
        }
    }
    nums
}
