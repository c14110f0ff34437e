//! Keep the first untouched number, and a min-heap of the smaller numbers that came back.

use std::collections::BTreeSet;

struct SmallestInfiniteSet {
    untouched: i32,
    /// An ordered set does the work of both a heap and a hash set.
    returned: BTreeSet<i32>,
}

impl SmallestInfiniteSet {
    fn new() -> Self {
        SmallestInfiniteSet { untouched: 1, returned: BTreeSet::new() }
    }

    fn pop_smallest(&mut self) -> i32 {
        self.returned.pop_first().unwrap_or_else(|| {
            self.untouched += 1;
            self.untouched - 1
        })
    }

    fn add_back(&mut self, num: i32) {
        if num < self.untouched {
            self.returned.insert(num);
        }
    }
}
