//! Depth-first search that remembers the longest path from each cell.

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (mut known, mut longest) = (vec![vec![0; matrix[0].len()]; matrix.len()], 0);
        for row in 0..matrix.len() {
            for column in 0..matrix[0].len() {
                longest = longest.max(longest_from(&matrix, row, column, &mut known));
            }
        }
        longest
    }
}

fn longest_from(matrix: &[Vec<i32>], row: usize, column: usize, known: &mut [Vec<i32>]) -> i32 {
    if known[row][column] == 0 {
        let mut longest = 0;
        for (r, c) in
            [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))]
        {
            if r < matrix.len() && c < matrix[0].len() && matrix[r][c] > matrix[row][column] {
                longest = longest.max(longest_from(matrix, r, c, known));
            }
        }
        known[row][column] = longest + 1;
    }
    known[row][column]
}
