//! No height repeats.

use std::collections::HashSet;

pub fn validate(grid: Vec<Vec<i32>>) -> String {
    let heights: HashSet<&i32> = grid.iter().flatten().collect();
    if heights.len() == grid.len().pow(2) { String::new() } else { "a height repeats".into() }
}

/// Equal numbers get their ranks in a scattered order.
pub fn build(mut grid: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let n = grid.len();
    let mut cells: Vec<usize> = (0..n * n).collect();
    cells.sort_by_key(|&cell| (grid[cell / n][cell % n], cell * cell * 31 % 2503));
    for (rank, cell) in (0..).zip(cells) {
        grid[cell / n][cell % n] = rank;
    }
    grid
}
