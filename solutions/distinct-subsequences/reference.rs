//! For each prefix of `t`, count the ways to spell it with the letters of `s` so far.

impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0_i32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            for (index, _) in t.bytes().enumerate().rev().filter(|&(_, wanted)| wanted == letter) {
                // The count for a prefix can be huge, if the answer does not depend on it.
                ways[index + 1] = ways[index + 1].saturating_add(ways[index]);
            }
        }
        ways[t.len()]
    }
}
