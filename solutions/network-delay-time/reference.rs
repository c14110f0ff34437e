//! Dijkstra's algorithm with a min-heap of arrival times.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut links = vec![Vec::new(); n as usize + 1];
        for link in times {
            links[link[0] as usize].push((link[1] as usize, link[2]));
        }
        let (mut reached, mut latest) = (HashSet::new(), 0);
        let mut heap = BinaryHeap::from([Reverse((0, k as usize))]);
        while let Some(Reverse((now, node))) = heap.pop() {
            if reached.insert(node) {
                latest = now;
                heap.extend(links[node].iter().map(|&(destination, time)| Reverse((now + time, destination))));
            }
        }
        if reached.len() == n as usize { latest } else { -1 }
    }
}
