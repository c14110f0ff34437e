//! Slide a window as long as `s1`, and compare its letter counts with those of `s1`.

impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let (letters, mut surplus) = (s2.as_bytes(), [0; 26]);
        s1.bytes().for_each(|letter| surplus[usize::from(letter - b'a')] -= 1);
        for (end, letter) in letters.iter().enumerate() {
            surplus[usize::from(letter - b'a')] += 1;
            if end >= s1.len() {
                surplus[usize::from(letters[end - s1.len()] - b'a')] -= 1;
            }
            if surplus == [0; 26] {
                return true;
            }
        }
        false
    }
}
