//! Slide a window as long as `p`, and compare its letter counts with those of `p`.

impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let (letters, mut surplus, mut starts) = (s.as_bytes(), [0; 26], Vec::new());
        p.bytes().for_each(|letter| surplus[usize::from(letter - b'a')] -= 1);
        for (end, letter) in letters.iter().enumerate() {
            surplus[usize::from(letter - b'a')] += 1;
            if end >= p.len() {
                surplus[usize::from(letters[end - p.len()] - b'a')] -= 1;
            }
            if surplus == [0; 26] {
                starts.push((end + 1 - p.len()) as i32);
            }
        }
        starts
    }
}
