//! Match the ends inwards. At the first difference, try without the left letter and without the right one.

impl Solution {
    pub fn valid_palindrome(s: String) -> bool {
        let is_palindrome = |part: &[u8]| part.iter().eq(part.iter().rev());
        let mut rest = s.as_bytes();
        while let [first, middle @ .., last] = rest {
            if first != last {
                return is_palindrome(&rest[1..]) || is_palindrome(&rest[..rest.len() - 1]);
            }
            rest = middle;
        }
        true
    }
}
