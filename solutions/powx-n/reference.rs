//! Square the base for each bit of the exponent, and multiply in the squares for its 1 bits.

impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let (mut square, mut exponent, mut result) = (if n < 0 { 1.0 / x } else { x }, n.unsigned_abs(), 1.0);
        while exponent > 0 {
            if exponent % 2 == 1 {
                result *= square;
            }
            square *= square;
            exponent /= 2;
        }
        result
    }
}
