//! Count each bit position modulo 3.

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        let bit = |place: u32| nums.iter().map(|number| (number >> place) & 1).sum::<i32>() % 3;
        (0..32).fold(0, |single, place| single | (bit(place) << place))
    }
}
