//! Breadth-first search in which one step is a whole bus ride.

use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn num_buses_to_destination(mut routes: Vec<Vec<i32>>, source: i32, target: i32) -> i32 {
        let mut buses_at: HashMap<i32, Vec<usize>> = HashMap::new();
        for (bus, stops) in routes.iter().enumerate() {
            stops.iter().for_each(|&stop| buses_at.entry(stop).or_default().push(bus));
        }
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some((stop, rides)) = queue.pop_front() {
            if stop == target {
                return rides;
            }
            // Taking a stop's buses, and a bus's stops, uses each of them only once.
            for bus in buses_at.remove(&stop).unwrap_or_default() {
                queue.extend(routes[bus].drain(..).map(|other| (other, rides + 1)));
            }
        }
        -1
    }
}
