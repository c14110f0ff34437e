//! Follow the steps in order, and limit the value after each digit.

impl Solution {
    pub fn my_atoi(s: String) -> i32 {
        let text = s.trim_start();
        let sign = if text.starts_with('-') { -1 } else { 1 };
        let digits =
            text.strip_prefix(['+', '-']).unwrap_or(text).chars().map_while(|character| character.to_digit(10));
        digits.fold(0, |value: i32, digit| value.saturating_mul(10).saturating_add(sign * digit as i32))
    }
}
