//! Count the copies of each point. Each point on a diagonal from the query fixes one square.

use std::collections::HashMap;

#[derive(Default)]
struct DetectSquares {
    copies: HashMap<(i32, i32), i32>,
}

impl DetectSquares {
    fn new() -> Self {
        Self::default()
    }

    fn add(&mut self, point: Vec<i32>) {
        *self.copies.entry((point[0], point[1])).or_insert(0) += 1;
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        let (x, y) = (point[0], point[1]);
        let at = |corner| self.copies.get(&corner).copied().unwrap_or(0);
        let opposite =
            self.copies.keys().filter(|(far_x, far_y)| *far_x != x && far_x.abs_diff(x) == far_y.abs_diff(y));
        opposite.map(|&(far_x, far_y)| at((far_x, far_y)) * at((x, far_y)) * at((far_x, y))).sum()
    }
}
