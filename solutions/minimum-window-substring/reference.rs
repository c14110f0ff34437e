//! Widen a window until nothing is missing, then drop spare letters from its left.

impl Solution {
    pub fn min_window(s: String, t: String) -> String {
        let letters = s.as_bytes();
        let mut needed = [0; 256];
        t.bytes().for_each(|letter| needed[usize::from(letter)] += 1);
        let (mut missing, mut start, mut best) = (t.len(), 0, "");
        for (end, &letter) in letters.iter().enumerate() {
            missing -= usize::from(needed[usize::from(letter)] > 0);
            needed[usize::from(letter)] -= 1;
            if missing == 0 {
                while needed[usize::from(letters[start])] < 0 {
                    needed[usize::from(letters[start])] += 1;
                    start += 1;
                }
                if best.is_empty() || end + 1 - start < best.len() {
                    best = &s[start..=end];
                }
            }
        }
        best.to_owned()
    }
}
