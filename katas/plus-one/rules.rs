//! The number has no leading zero.

pub fn validate(digits: Vec<i32>) -> String {
    if digits.len() > 1 && digits[0] == 0 { "the number has a leading zero".into() } else { String::new() }
}
