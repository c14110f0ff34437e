//! Breadth-first search from your cell, until it meets food.

use std::collections::VecDeque;

impl Solution {
    pub fn get_food(mut grid: Vec<Vec<char>>) -> i32 {
        let start = |(row, cells): (usize, &Vec<char>)| Some((row, cells.iter().position(|&cell| cell == '*')?, 0));
        let mut queue: VecDeque<_> = grid.iter().enumerate().filter_map(start).collect();
        while let Some((row, column, steps)) = queue.pop_front() {
            for (r, c) in
                [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))]
            {
                match grid.get_mut(r).and_then(|cells| cells.get_mut(c)) {
                    Some('#') => return steps + 1,
                    Some(cell @ 'O') => {
                        *cell = 'X';
                        queue.push_back((r, c, steps + 1));
                    }
                    _ => {}
                }
            }
        }
        -1
    }
}
