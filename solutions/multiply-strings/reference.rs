//! Long multiplication: add each product of two digits at its position, and carry.

impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        let mut digits = vec![0; num1.len() + num2.len()];
        for (i, one) in num1.bytes().rev().enumerate() {
            for (j, other) in num2.bytes().rev().enumerate() {
                let total = digits[i + j] + (one - b'0') * (other - b'0');
                digits[i + j] = total % 10;
                digits[i + j + 1] += total / 10;
            }
        }
        while digits.len() > 1 && digits.last() == Some(&0) {
            digits.pop();
        }
        digits.iter().rev().map(|digit| char::from(b'0' + digit)).collect()
    }
}
