//! Keep the digits seen in each row, column and box.

use std::collections::HashSet;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut seen = HashSet::new();
        for (row, cells) in board.iter().enumerate() {
            for (column, &digit) in cells.iter().enumerate().filter(|&(_, &digit)| digit != '.') {
                let units = [("row", row), ("column", column), ("box", row / 3 * 3 + column / 3)];
                if !units.into_iter().all(|unit| seen.insert((unit, digit))) {
                    return false;
                }
            }
        }
        true
    }
}
