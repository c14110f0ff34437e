//! From the end, skip the spaces, and then count the letters.

impl Solution {
    pub fn length_of_last_word(s: String) -> i32 {
        s.bytes().rev().skip_while(|&byte| byte == b' ').take_while(|&byte| byte != b' ').count() as i32
    }
}
