//! For each number, try each first part, with the rest either whole or broken in its best way.

impl Solution {
    pub fn integer_break(n: i32) -> i32 {
        let mut best = vec![0; n as usize + 1];
        for total in 2..=n {
            best[total as usize] =
                (1..total).map(|rest| (total - rest) * rest.max(best[rest as usize])).fold(0, i32::max);
        }
        best[n as usize]
    }
}
