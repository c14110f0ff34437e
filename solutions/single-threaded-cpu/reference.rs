//! Go through the tasks by arrival, and keep those that wait in a heap by length and index.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn get_order(tasks: Vec<Vec<i32>>) -> Vec<i32> {
        let mut coming: Vec<(i64, i64, i32)> =
            tasks.iter().zip(0..).map(|(task, index)| (task[0].into(), task[1].into(), index)).collect();
        coming.sort_unstable();
        let mut coming = coming.into_iter().peekable();
        let (mut waiting, mut order, mut time) = (BinaryHeap::new(), Vec::new(), 0);
        loop {
            while let Some((_, length, index)) = coming.next_if(|task| task.0 <= time) {
                waiting.push(Reverse((length, index)));
            }
            if let Some(Reverse((length, index))) = waiting.pop() {
                time += length;
                order.push(index);
            } else if let Some(next) = coming.peek() {
                time = next.0;
            } else {
                return order;
            }
        }
    }
}
