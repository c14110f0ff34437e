//! Count the tilings with a straight edge, and those where one cell sticks out.

impl Solution {
    pub fn num_tilings(n: i32) -> i32 {
        const MODULUS: i64 = 1_000_000_007;
        let (mut before, mut straight, mut jagged) = (1, 1, 0);
        for _ in 1..n {
            (before, straight, jagged) =
                (straight, (straight + before + jagged) % MODULUS, (2 * before + jagged) % MODULUS);
        }
        straight as i32
    }
}
