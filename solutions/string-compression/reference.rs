//! Find the end of each run, and write its character and its count behind the read index.

use std::iter::once;

impl Solution {
    pub fn compress(chars: &mut [char]) -> i32 {
        let (mut written, mut start) = (0, 0);
        while let Some(&first) = chars.get(start) {
            let length = chars[start..].iter().take_while(|&&character| character == first).count();
            let digits = if length > 1 { length.to_string() } else { String::new() };
            for character in once(first).chain(digits.chars()) {
                chars[written] = character;
                written += 1;
            }
            start += length;
        }
        written as i32
    }
}
