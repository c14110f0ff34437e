//! Merge the sorted rows of pairs with a min-heap, and stop after k.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn k_smallest_pairs(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> Vec<Vec<i32>> {
        let entry = |number: i32, index: usize| Some(Reverse((number + nums2.get(index)?, number, index)));
        let mut heap: BinaryHeap<_> = nums1.iter().take(k as usize).filter_map(|&number| entry(number, 0)).collect();
        let mut pairs = Vec::new();
        while let Some(Reverse((_, number, index))) = heap.pop().filter(|_| pairs.len() < k as usize) {
            pairs.push(vec![number, nums2[index]]);
            heap.extend(entry(number, index + 1));
        }
        pairs
    }
}
