//! Write the bits of n - 1 into the places where x has zeros.

impl Solution {
    pub fn min_end(n: i32, x: i32) -> i64 {
        let (mut last, mut rest, mut bit) = (i64::from(x), i64::from(n) - 1, 1);
        while rest > 0 {
            if last & bit == 0 {
                last |= bit * (rest & 1);
                rest >>= 1;
            }
            bit <<= 1;
        }
        last
    }
}
