//! Decide for each pair of positions whether the rest of the pattern matches the rest of the text.

impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let (text, pattern) = (s.as_bytes(), p.as_bytes());
        let mut matches = vec![vec![false; pattern.len() + 1]; text.len() + 1];
        matches[text.len()][pattern.len()] = true;
        for i in (0..=text.len()).rev() {
            for j in (0..pattern.len()).rev() {
                let first_fits = i < text.len() && [text[i], b'.'].contains(&pattern[j]);
                matches[i][j] = if pattern.get(j + 1) == Some(&b'*') {
                    matches[i][j + 2] || first_fits && matches[i + 1][j]
                } else {
                    first_fits && matches[i + 1][j + 1]
                };
            }
        }
        matches[0][0]
    }
}
