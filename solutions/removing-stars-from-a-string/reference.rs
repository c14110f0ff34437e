//! Keep the letters on a stack. A star pops one.

impl Solution {
    pub fn remove_stars(s: String) -> String {
        let mut kept = String::new();
        for character in s.chars() {
            if character == '*' {
                kept.pop();
            } else {
                kept.push(character);
            }
        }
        kept
    }
}
