//! Breadth-first search from all the zeros at once.

use std::collections::VecDeque;

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (height, width) = (mat.len(), mat[0].len());
        let cells = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
        let mut queue: VecDeque<_> = cells.filter(|&(row, column)| mat[row][column] == 0).collect();
        let mut distance: Vec<Vec<i32>> = mat.iter().map(|line| line.iter().map(|value| -value).collect()).collect();
        while let Some((row, column)) = queue.pop_front() {
            for (r, c) in
                [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))]
            {
                if r < height && c < width && distance[r][c] == -1 {
                    distance[r][c] = distance[row][column] + 1;
                    queue.push_back((r, c));
                }
            }
        }
        distance
    }
}
