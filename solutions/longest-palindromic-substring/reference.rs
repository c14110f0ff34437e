//! Expand around each centre while the two ends match.

impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let bytes = s.as_bytes();
        let grow = |(mut start, mut end): (usize, usize)| {
            while start > 0 && end < bytes.len() && bytes[start - 1] == bytes[end] {
                start -= 1;
                end += 1;
            }
            &s[start..end]
        };
        let centres = (0..s.len()).flat_map(|index| [(index, index), (index, index + 1)]);
        centres.map(grow).max_by_key(|palindrome| palindrome.len()).unwrap_or_default().to_owned()
    }
}
