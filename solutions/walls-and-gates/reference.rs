//! Breadth-first search from all the gates at once.

use std::collections::VecDeque;

impl Solution {
    pub fn walls_and_gates(rooms: &mut [Vec<i32>]) {
        let (height, width) = (rooms.len(), rooms[0].len());
        let cells = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
        let mut queue: VecDeque<_> = cells.filter(|&(row, column)| rooms[row][column] == 0).collect();
        while let Some((row, column)) = queue.pop_front() {
            for (r, c) in
                [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))]
            {
                if r < height && c < width && rooms[r][c] == i32::MAX {
                    rooms[r][c] = rooms[row][column] + 1;
                    queue.push_back((r, c));
                }
            }
        }
    }
}
