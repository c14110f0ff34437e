//! Reverse the lower half of the digits, and compare it with the upper half.

impl Solution {
    pub fn is_palindrome(mut x: i32) -> bool {
        if x < 0 || x % 10 == 0 && x != 0 {
            return false;
        }
        let mut reversed_half = 0;
        while x > reversed_half {
            reversed_half = reversed_half * 10 + x % 10;
            x /= 10;
        }
        x == reversed_half || x == reversed_half / 10
    }
}
