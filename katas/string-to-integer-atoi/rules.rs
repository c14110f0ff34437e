//! A number with some text on both sides.

pub fn build(before: String, number: i64, after: String) -> String {
    format!("{before}{number}{after}")
}
