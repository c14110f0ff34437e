//! XOR all the numbers with all the numbers from 1 to n.

impl Solution {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        (1..).zip(nums).fold(0, |missing, (place, number)| missing ^ place ^ number)
    }
}
