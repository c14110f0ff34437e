//! For each pair of prefixes, record whether they can make the prefix of `s3` of their total length.

impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let (s1, s2, s3) = (s1.as_bytes(), s2.as_bytes(), s3.as_bytes());
        if s1.len() + s2.len() != s3.len() {
            return false;
        }
        let mut works = vec![false; s2.len() + 1];
        for i in 0..=s1.len() {
            for j in 0..=s2.len() {
                let from_first = i > 0 && works[j] && s1[i - 1] == s3[i + j - 1];
                let from_second = j > 0 && works[j - 1] && s2[j - 1] == s3[i + j - 1];
                works[j] = i + j == 0 || from_first || from_second;
            }
        }
        works[s2.len()]
    }
}
