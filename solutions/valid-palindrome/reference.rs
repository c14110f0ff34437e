//! Compare from both ends, and skip what is not a letter or a digit.

impl Solution {
    pub fn is_palindrome(s: String) -> bool {
        let counted = || s.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase());
        counted().eq(counted().rev())
    }
}
