//! Breadth-first search from all the rotten oranges at once, one minute at a time.

use std::collections::HashSet;

impl Solution {
    pub fn oranges_rotting(grid: Vec<Vec<i32>>) -> i32 {
        let (mut fresh, mut newest, mut minutes) = (HashSet::new(), Vec::new(), 0);
        for (row, cells) in (0..).zip(grid) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    1 => _ = fresh.insert((row, column)),
                    2 => newest.push((row, column)),
                    _ => {}
                }
            }
        }
        while !fresh.is_empty() && !newest.is_empty() {
            let around = newest.iter().flat_map(|&(r, c)| [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]);
            newest = around.filter(|cell| fresh.remove(cell)).collect();
            minutes += 1;
        }
        if fresh.is_empty() { minutes } else { -1 }
    }
}
