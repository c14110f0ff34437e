//! Breadth-first search from the entrance, until it enters a cell on the edge.

use std::collections::VecDeque;

impl Solution {
    pub fn nearest_exit(mut maze: Vec<Vec<char>>, entrance: Vec<i32>) -> i32 {
        let (height, width) = (maze.len(), maze[0].len());
        let (row, column) = (entrance[0] as usize, entrance[1] as usize);
        maze[row][column] = '+';
        let mut queue = VecDeque::from([(row, column, 0)]);
        while let Some((row, column, steps)) = queue.pop_front() {
            for (r, c) in
                [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))]
            {
                if r < height && c < width && maze[r][c] == '.' {
                    if r == 0 || r == height - 1 || c == 0 || c == width - 1 {
                        return steps + 1;
                    }
                    maze[r][c] = '+';
                    queue.push_back((r, c, steps + 1));
                }
            }
        }
        -1
    }
}
