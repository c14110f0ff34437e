//! Count the rows in a hash map, and look up each column.

use std::collections::HashMap;

impl Solution {
    pub fn equal_pairs(grid: Vec<Vec<i32>>) -> i32 {
        let mut rows = HashMap::new();
        grid.iter().for_each(|row| *rows.entry(row).or_insert(0) += 1);
        let column = |index: usize| grid.iter().map(|row| row[index]).collect::<Vec<_>>();
        (0..grid.len()).map(|index| rows.get(&column(index)).copied().unwrap_or(0)).sum()
    }
}
