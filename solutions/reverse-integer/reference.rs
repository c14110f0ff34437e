//! Move the digits over one by one, and check for overflow before each step.

impl Solution {
    pub fn reverse(mut x: i32) -> i32 {
        let mut result = 0_i32;
        while x != 0 {
            if result.abs() > i32::MAX / 10 {
                return 0;
            }
            result = result * 10 + x % 10;
            x /= 10;
        }
        result
    }
}
