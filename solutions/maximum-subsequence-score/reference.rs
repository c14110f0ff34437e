//! Try each minimum from the highest down, with the k largest numbers so far in a min-heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn max_score(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> i64 {
        let mut pairs: Vec<(i64, i64)> =
            nums2.into_iter().map(i64::from).zip(nums1.into_iter().map(i64::from)).collect();
        pairs.sort_unstable();
        let (mut largest, mut total, mut best) = (BinaryHeap::new(), 0, 0);
        for (minimum, number) in pairs.into_iter().rev() {
            largest.push(Reverse(number));
            total += number;
            if largest.len() > k as usize {
                total -= largest.pop().map_or(0, |Reverse(smallest)| smallest);
            }
            if largest.len() == k as usize {
                best = best.max(total * minimum);
            }
        }
        best
    }
}
