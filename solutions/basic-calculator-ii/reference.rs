//! Keep the sum of the finished terms, and the term that is still growing.

impl Solution {
    pub fn calculate(s: String) -> i32 {
        let (mut total, mut term, mut number, mut operator) = (0, 0, 0, b'+');
        for character in s.bytes().chain([b'+']).filter(|&character| character != b' ') {
            if character.is_ascii_digit() {
                number = number * 10 + i32::from(character - b'0');
                continue;
            }
            match operator {
                b'*' => term *= number,
                b'/' => term /= number,
                b'+' => (total, term) = (total + term, number),
                _ => (total, term) = (total + term, -number),
            }
            (number, operator) = (0, character);
        }
        total + term
    }
}
