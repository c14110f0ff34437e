//! Keep the k largest numbers in a min-heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

struct KthLargest {
    k: usize,
    largest: BinaryHeap<Reverse<i32>>,
}

impl KthLargest {
    fn new(k: i32, nums: Vec<i32>) -> Self {
        let mut stream = KthLargest { k: k as usize, largest: BinaryHeap::new() };
        for number in nums {
            stream.add(number);
        }
        stream
    }

    fn add(&mut self, val: i32) -> i32 {
        self.largest.push(Reverse(val));
        if self.largest.len() > self.k {
            self.largest.pop();
        }
        self.largest.peek().expect("a number was just added").0
    }
}
