//! Keep the mapping in both directions, and fail at the first pair that contradicts it.

use std::collections::HashMap;

impl Solution {
    pub fn is_isomorphic(s: String, t: String) -> bool {
        let (mut forward, mut backward) = (HashMap::new(), HashMap::new());
        s.bytes().zip(t.bytes()).all(|(one, other)| {
            *forward.entry(one).or_insert(other) == other && *backward.entry(other).or_insert(one) == one
        })
    }
}
