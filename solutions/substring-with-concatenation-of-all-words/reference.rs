//! For each offset, slide a window over whole words, and count them.

use std::collections::HashMap;

impl Solution {
    pub fn find_substring(s: String, words: Vec<String>) -> Vec<i32> {
        let (size, mut wanted, mut starts) = (words[0].len(), HashMap::new(), Vec::new());
        words.iter().for_each(|word| *wanted.entry(word.as_str()).or_insert(0) += 1);
        for offset in 0..size {
            let (mut window, mut start) = (HashMap::new(), offset);
            for end in (offset + size..=s.len()).step_by(size) {
                let piece = &s[end - size..end];
                *window.entry(piece).or_insert(0) += 1;
                while window[piece] > wanted.get(piece).copied().unwrap_or(0) {
                    *window.entry(&s[start..start + size]).or_insert(0) -= 1;
                    start += size;
                }
                if end - start == size * words.len() {
                    starts.push(start as i32);
                }
            }
        }
        starts
    }
}
