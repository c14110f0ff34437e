//! Swap the two ends, and move inwards.

impl Solution {
    pub fn reverse_string(s: &mut [char]) {
        let (mut left, mut right) = (0, s.len() - 1);
        while left < right {
            s.swap(left, right);
            (left, right) = (left + 1, right - 1);
        }
    }
}
