//! Start at the top right corner, and drop a row or a column at each step.

use std::cmp::Ordering;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let (mut row, mut width) = (0, matrix[0].len());
        while row < matrix.len() && width > 0 {
            match matrix[row][width - 1].cmp(&target) {
                Ordering::Equal => return true,
                Ordering::Greater => width -= 1,
                Ordering::Less => row += 1,
            }
        }
        false
    }
}
