//! The paths to a cell are the paths to the cell above it, plus those to the cell on its left.

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let mut routes = vec![1; n as usize];
        for _ in 1..m {
            for column in 1..routes.len() {
                routes[column] += routes[column - 1];
            }
        }
        routes[routes.len() - 1]
    }
}
