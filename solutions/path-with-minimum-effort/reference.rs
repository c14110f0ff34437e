//! Dijkstra's algorithm, where a path costs as much as its steepest step.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn minimum_effort_path(heights: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (heights.len(), heights[0].len());
        let mut done = vec![vec![false; columns]; rows];
        let mut heap = BinaryHeap::from([Reverse((0, 0, 0))]);
        loop {
            let Reverse((effort, row, column)) = heap.pop().expect("every cell can be reached");
            if (row, column) == (rows - 1, columns - 1) {
                return effort;
            }
            if std::mem::replace(&mut done[row][column], true) {
                continue;
            }
            for (r, c) in
                [(row + 1, column), (row, column + 1), (row.wrapping_sub(1), column), (row, column.wrapping_sub(1))]
            {
                if r < rows && c < columns {
                    heap.push(Reverse((effort.max((heights[r][c] - heights[row][column]).abs()), r, c)));
                }
            }
        }
    }
}
