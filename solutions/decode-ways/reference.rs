//! The count for each prefix comes from the counts for the two prefixes before it.

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        let (mut two_back, mut one_back, mut previous) = (0, 1, 0);
        for digit in s.bytes().map(|byte| byte - b'0') {
            let alone = if digit > 0 { one_back } else { 0 };
            let joined = if (10..=26).contains(&(10 * previous + digit)) { two_back } else { 0 };
            (two_back, one_back, previous) = (one_back, alone + joined, digit);
        }
        one_back
    }
}
