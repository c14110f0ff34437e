//! Scan the grid, and turn each new island into water with a depth-first search.

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let (width, mut islands) = (grid[0].len(), 0);
        for (row, column) in (0..grid.len() * width).map(|cell| (cell / width, cell % width)) {
            islands += i32::from(grid[row][column] == '1');
            let mut waiting = vec![(row, column)];
            while let Some((row, column)) = waiting.pop() {
                if let Some(cell @ '1') = grid.get_mut(row).and_then(|cells| cells.get_mut(column)) {
                    *cell = '0';
                    waiting.extend([
                        (row + 1, column),
                        (row.wrapping_sub(1), column),
                        (row, column + 1),
                        (row, column.wrapping_sub(1)),
                    ]);
                }
            }
        }
        islands
    }
}
