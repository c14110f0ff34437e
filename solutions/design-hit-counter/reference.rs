//! Keep the times of the hits in a queue, and drop the old ones from the front.

use std::collections::VecDeque;

#[derive(Default)]
struct HitCounter {
    times: VecDeque<i32>,
}

impl HitCounter {
    fn new() -> Self {
        Self::default()
    }

    fn hit(&mut self, timestamp: i32) {
        self.times.push_back(timestamp);
    }

    fn get_hits(&mut self, timestamp: i32) -> i32 {
        while self.times.front().is_some_and(|&time| time <= timestamp - 300) {
            self.times.pop_front();
        }
        self.times.len() as i32
    }
}
