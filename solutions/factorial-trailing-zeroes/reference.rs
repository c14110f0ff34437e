//! Count the factors of 5, as the multiples of 5, of 25, of 125 and so on.

impl Solution {
    pub fn trailing_zeroes(mut n: i32) -> i32 {
        let mut zeros = 0;
        while n > 0 {
            n /= 5;
            zeros += n;
        }
        zeros
    }
}
