//! The paths to a free cell are the paths from above plus those from the left. An obstacle has none.

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let mut paths = vec![0_i32; obstacle_grid[0].len()];
        paths[0] = 1;
        for row in obstacle_grid {
            let mut left = 0;
            for (count, cell) in paths.iter_mut().zip(row) {
                // A count in a dead end can be huge.
                *count = if cell == 1 { 0 } else { count.saturating_add(left) };
                left = *count;
            }
        }
        paths[paths.len() - 1]
    }
}
