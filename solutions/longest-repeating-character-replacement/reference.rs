//! Slide a window that needs at most k replacements, and never let it shrink.

impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let letters = s.as_bytes();
        let mut counts = [0; 256];
        let (mut start, mut most) = (0, 0);
        for (end, &letter) in letters.iter().enumerate() {
            counts[usize::from(letter)] += 1;
            most = most.max(counts[usize::from(letter)]);
            if end + 1 - start > most + k as usize {
                counts[usize::from(letters[start])] -= 1;
                start += 1;
            }
        }
        (letters.len() - start) as i32
    }
}
