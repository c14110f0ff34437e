//! Build each row from the sums of neighbours in the row before it.

use std::iter::{once, successors};

impl Solution {
    pub fn generate(num_rows: i32) -> Vec<Vec<i32>> {
        let next_row = |above: &Vec<i32>| {
            let sums = above.windows(2).map(|pair| pair[0] + pair[1]);
            Some(once(1).chain(sums).chain(once(1)).collect())
        };
        successors(Some(vec![1]), next_row).take(num_rows as usize).collect()
    }
}
