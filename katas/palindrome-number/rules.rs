//! A palindrome, perhaps with one digit raised by one.

pub fn build(half: i32, is_odd: bool, changes: Vec<i32>) -> i32 {
    let mut digits = half.to_string().into_bytes();
    digits.extend(digits.clone().into_iter().rev().skip(usize::from(is_odd)));
    let length = digits.len();
    for place in changes {
        let digit = &mut digits[place as usize % length];
        *digit = b'0' + (*digit - b'0' + 1) % 10;
    }
    String::from_utf8_lossy(&digits).parse().unwrap_or(i32::MAX)
}
