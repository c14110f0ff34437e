//! Fill a table of the answers for all pairs of prefixes, one row at a time.

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let mut row = vec![0; text2.len() + 1];
        for one in text1.bytes() {
            let mut diagonal = 0;
            for (column, other) in (1..).zip(text2.bytes()) {
                let above = row[column];
                row[column] = if one == other { diagonal + 1 } else { above.max(row[column - 1]) };
                diagonal = above;
            }
        }
        row[text2.len()]
    }
}
