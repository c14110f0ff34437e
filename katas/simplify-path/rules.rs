//! Paths in which the special parts are common.

const PARTS: [&str; 10] = ["a", "..", "b", ".", "", "..", "...", "c_1", "..a", ".B."];

pub fn build(parts: Vec<i32>) -> String {
    parts.into_iter().flat_map(|part| ["/", PARTS[part as usize]]).collect()
}
