//! Keep a running total, and save it with the pending sign at each opening parenthesis.

impl Solution {
    pub fn calculate(s: String) -> i32 {
        let mut saved = Vec::new();
        let (mut total, mut sign, mut number) = (0, 1, 0);
        for character in s.bytes() {
            match character {
                b'0'..=b'9' => number = number * 10 + i32::from(character - b'0'),
                b'+' | b'-' => {
                    (total, number) = (total + sign * number, 0);
                    sign = if character == b'+' { 1 } else { -1 };
                }
                b'(' => {
                    saved.push((total, sign));
                    (total, sign) = (0, 1);
                }
                b')' => {
                    number = total + sign * number;
                    (total, sign) = saved.pop().expect("the parentheses are balanced");
                }
                _ => {}
            }
        }
        total + sign * number
    }
}
