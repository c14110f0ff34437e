//! Keep the last three numbers, and move up one at a time.

impl Solution {
    pub fn tribonacci(n: i32) -> i32 {
        let (mut two_back, mut one_back, mut current) = (1, 0, 0);
        for _ in 0..n {
            (two_back, one_back, current) = (one_back, current, two_back + one_back + current);
        }
        current
    }
}
