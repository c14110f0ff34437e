//! The lowest sum for a cell is its value, plus the lower of the sums above it and on its left.

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let mut lowest = vec![i32::MAX; grid[0].len()];
        lowest[0] = 0;
        for row in grid {
            let mut left = i32::MAX;
            for (sum, value) in lowest.iter_mut().zip(row) {
                *sum = value + left.min(*sum);
                left = *sum;
            }
        }
        lowest[lowest.len() - 1]
    }
}
