//! Grow the reached area through its lowest neighbouring cell, as Dijkstra's algorithm does.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let (n, mut time) = (grid.len(), 0);
        let mut seen = HashSet::from([(0, 0)]);
        let mut heap = BinaryHeap::from([Reverse((grid[0][0], 0, 0))]);
        while let Some(Reverse((height, row, column))) = heap.pop() {
            time = time.max(height);
            if (row, column) == (n - 1, n - 1) {
                break;
            }
            for (r, c) in
                [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))]
            {
                if r < n && c < n && seen.insert((r, c)) {
                    heap.push(Reverse((grid[r][c], r, c)));
                }
            }
        }
        time
    }
}
