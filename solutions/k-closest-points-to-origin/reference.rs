//! Keep the k nearest points so far in a max-heap.

use std::collections::BinaryHeap;

impl Solution {
    pub fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let mut nearest = BinaryHeap::new();
        for point in points {
            nearest.push((point[0].pow(2) + point[1].pow(2), point));
            if nearest.len() > k as usize {
                nearest.pop();
            }
        }
        nearest.into_iter().map(|(_, point)| point).collect()
    }
}
