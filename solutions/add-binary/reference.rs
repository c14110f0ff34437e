//! Add bit by bit from the right, with a carry.

impl Solution {
    pub fn add_binary(a: String, b: String) -> String {
        let (mut a, mut b) = (a.into_bytes(), b.into_bytes());
        let (mut digits, mut carry) = (Vec::new(), 0);
        while !a.is_empty() || !b.is_empty() || carry > 0 {
            let total = carry + u8::from(a.pop() == Some(b'1')) + u8::from(b.pop() == Some(b'1'));
            digits.push(char::from(b'0' + total % 2));
            carry = total / 2;
        }
        digits.into_iter().rev().collect()
    }
}
