//! Choose a random point below the total weight, and find its piece in the prefix sums.

use rand::Rng;

struct Solution {
    ends: Vec<i32>,
}

impl Solution {
    fn new(w: Vec<i32>) -> Self {
        let mut ends = w;
        for index in 1..ends.len() {
            ends[index] += ends[index - 1];
        }
        Solution { ends }
    }

    fn pick_index(&self) -> i32 {
        let point = rand::thread_rng().gen_range(0..self.ends[self.ends.len() - 1]);
        self.ends.partition_point(|&end| end <= point) as i32
    }
}
