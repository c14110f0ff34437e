//! Fill a table of the distances between all pairs of prefixes, one row at a time.

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let mut above: Vec<i32> = (0..=word2.len() as i32).collect();
        for (length, one) in (1..).zip(word1.bytes()) {
            let mut row = vec![length];
            for (column, other) in word2.bytes().enumerate() {
                let matched = above[column] + i32::from(one != other);
                row.push(matched.min(above[column + 1] + 1).min(row[column] + 1));
            }
            above = row;
        }
        above[word2.len()]
    }
}
