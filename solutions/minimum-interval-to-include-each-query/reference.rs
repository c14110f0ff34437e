//! Sweep through the sorted queries, with a min-heap of the intervals that have started.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_interval(mut intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        intervals.sort_unstable_by_key(|interval| Reverse(interval[0]));
        let mut order: Vec<usize> = (0..queries.len()).collect();
        order.sort_unstable_by_key(|&index| queries[index]);
        let (mut started, mut answers) = (BinaryHeap::new(), vec![-1; queries.len()]);
        for index in order {
            while let Some(interval) = intervals.pop_if(|interval| interval[0] <= queries[index]) {
                started.push(Reverse((interval[1] - interval[0] + 1, interval[1])));
            }
            while started.peek().is_some_and(|Reverse((_, right))| *right < queries[index]) {
                started.pop();
            }
            answers[index] = started.peek().map_or(-1, |Reverse((size, _))| *size);
        }
        answers
    }
}
