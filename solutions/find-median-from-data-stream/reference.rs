//! Keep the lower half in a max-heap, and the upper half in a min-heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
struct MedianFinder {
    lower: BinaryHeap<i32>,
    upper: BinaryHeap<Reverse<i32>>,
}

impl MedianFinder {
    fn new() -> Self {
        Self::default()
    }

    fn add_num(&mut self, num: i32) {
        // Passing through the lower half keeps the halves from overlapping.
        self.lower.push(num);
        self.upper.extend(self.lower.pop().map(Reverse));
        if self.upper.len() > self.lower.len() {
            self.lower.extend(self.upper.pop().map(|Reverse(least)| least));
        }
    }

    fn find_median(&self) -> f64 {
        let below = *self.lower.peek().expect("a number has been added");
        match self.upper.peek() {
            Some(Reverse(above)) if self.upper.len() == self.lower.len() => f64::from(below + above) / 2.0,
            _ => f64::from(below),
        }
    }
}
