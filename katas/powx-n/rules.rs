//! The power is defined, and its size is at most 10,000.

pub fn validate(x: f64, n: i32) -> String {
    let is_legal = (x != 0.0 || n > 0) && x.abs().powf(n.into()) <= 10_000.0;
    if is_legal { String::new() } else { "the power must be defined, and between -10,000 and 10,000".into() }
}

/// Bases have five decimals, as on LeetCode. Only one near 1 or -1 gives a telling result with a large exponent.
pub fn build(x: f64, mut n: i32, is_near_one: bool) -> (f64, i32) {
    let x = if is_near_one { x.signum() + x.trunc() / 1e5 } else { x };
    let x = (x * 1e5).round() / 1e5;
    while !validate(x, n).is_empty() {
        n = if n == 0 { 1 } else { n / 2 };
    }
    (x, n)
}
