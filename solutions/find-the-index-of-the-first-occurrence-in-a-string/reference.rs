//! The Knuth-Morris-Pratt algorithm: after a mismatch, keep the longest part of the match that can still be used.

impl Solution {
    pub fn str_str(haystack: String, needle: String) -> i32 {
        let needle = needle.as_bytes();
        let mut border = vec![0; needle.len() + 1];
        for length in 1..needle.len() {
            border[length + 1] = advance(border[length], needle[length], needle, &border);
        }
        let mut matched = 0;
        for (end, letter) in (1..).zip(haystack.bytes()) {
            matched = advance(matched, letter, needle, &border);
            if matched == needle.len() {
                return end - matched as i32;
            }
        }
        -1
    }
}

fn advance(mut matched: usize, letter: u8, needle: &[u8], border: &[usize]) -> usize {
    while matched > 0 && needle[matched] != letter {
        matched = border[matched];
    }
    if needle[matched] == letter { matched + 1 } else { 0 }
}
