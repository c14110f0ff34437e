//! Count the magazine's letters, and use them up.

impl Solution {
    pub fn can_construct(ransom_note: String, magazine: String) -> bool {
        let mut left = [0; 26];
        magazine.bytes().for_each(|letter| left[usize::from(letter - b'a')] += 1);
        ransom_note.bytes().for_each(|letter| left[usize::from(letter - b'a')] -= 1);
        left.iter().all(|&count| count >= 0)
    }
}
