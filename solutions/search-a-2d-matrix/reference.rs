//! Binary search on the matrix as one sorted list.

use std::cmp::Ordering;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let width = matrix[0].len();
        let (mut low, mut high) = (0, matrix.len() * width);
        while low < high {
            let middle = (low + high) / 2;
            match matrix[middle / width][middle % width].cmp(&target) {
                Ordering::Equal => return true,
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
            }
        }
        false
    }
}
