//! `sums[r][c]` is the sum of the first r rows and c columns. A region is four such sums.

struct NumMatrix {
    sums: Vec<Vec<i32>>,
}

impl NumMatrix {
    fn new(matrix: Vec<Vec<i32>>) -> Self {
        let mut sums = vec![vec![0; matrix[0].len() + 1]; matrix.len() + 1];
        for (r, row) in matrix.iter().enumerate() {
            for (c, cell) in row.iter().enumerate() {
                sums[r + 1][c + 1] = cell + sums[r][c + 1] + sums[r + 1][c] - sums[r][c];
            }
        }
        NumMatrix { sums }
    }

    fn sum_region(&self, row1: i32, col1: i32, row2: i32, col2: i32) -> i32 {
        let sum = |rows: i32, columns: i32| self.sums[rows as usize][columns as usize];
        sum(row2 + 1, col2 + 1) - sum(row2 + 1, col1) - sum(row1, col2 + 1) + sum(row1, col1)
    }
}
