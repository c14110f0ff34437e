//! Count four sides for each land cell, less two for each side that two land cells share.

impl Solution {
    pub fn island_perimeter(grid: Vec<Vec<i32>>) -> i32 {
        let land: i32 = grid.iter().flatten().sum();
        let beside: i32 = grid.iter().flat_map(|row| row.windows(2)).map(|pair| pair[0] & pair[1]).sum();
        let above: i32 = grid.windows(2).flat_map(|rows| rows[0].iter().zip(&rows[1])).map(|(a, b)| a & b).sum();
        4 * land - 2 * (beside + above)
    }
}
