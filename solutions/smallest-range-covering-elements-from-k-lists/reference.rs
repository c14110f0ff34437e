//! Keep one number from each list in a min-heap, and always advance the smallest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn smallest_range(nums: Vec<Vec<i32>>) -> Vec<i32> {
        let mut picks: BinaryHeap<_> =
            nums.iter().enumerate().map(|(row, numbers)| Reverse((numbers[0], row, 0))).collect();
        let mut largest = nums.iter().map(|numbers| numbers[0]).fold(i32::MIN, i32::max);
        let (mut start, mut length) = (0, i32::MAX);
        while let Some(Reverse((smallest, row, index))) = picks.pop() {
            if largest - smallest < length {
                (start, length) = (smallest, largest - smallest);
            }
            let Some(&next) = nums[row].get(index + 1) else { break };
            picks.push(Reverse((next, row, index + 1)));
            largest = largest.max(next);
        }
        vec![start, start + length]
    }
}
