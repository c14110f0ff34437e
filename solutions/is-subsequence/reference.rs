//! Read `t` once, and match each letter of `s` as early as possible.

impl Solution {
    pub fn is_subsequence(s: String, t: String) -> bool {
        let mut rest = t.bytes();
        s.bytes().all(|wanted| rest.any(|letter| letter == wanted))
    }
}
