//! Measure each island with a depth-first search that turns it into water.

impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut largest = 0;
        for row in 0..grid.len() {
            for column in 0..grid[0].len() {
                largest = largest.max(sink(&mut grid, row, column));
            }
        }
        largest
    }
}

/// A step below 0 wraps to a huge index, which is outside the grid too.
fn sink(grid: &mut [Vec<i32>], row: usize, column: usize) -> i32 {
    let Some(cell @ 1) = grid.get_mut(row).and_then(|cells| cells.get_mut(column)) else { return 0 };
    *cell = 0;
    let around = [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))];
    1 + around.into_iter().map(|(r, c)| sink(grid, r, c)).sum::<i32>()
}
