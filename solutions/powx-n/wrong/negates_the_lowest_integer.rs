// expect wrong-answer|runtime-error: negates the exponent in 32 bits, which overflows for the lowest one.

impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let (mut square, mut exponent, mut result) = (if n < 0 { 1.0 / x } else { x }, if n < 0 { -n } else { n }, 1.0);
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
