//! Count the searches that it takes to visit every city.

use std::collections::HashSet;

impl Solution {
    pub fn find_circle_num(is_connected: Vec<Vec<i32>>) -> i32 {
        let (mut visited, mut provinces) = (HashSet::new(), 0);
        for start in 0..is_connected.len() {
            if !visited.insert(start) {
                continue;
            }
            provinces += 1;
            let mut waiting = vec![start];
            while let Some(city) = waiting.pop() {
                waiting.extend(
                    (0..is_connected.len()).filter(|&other| is_connected[city][other] == 1 && visited.insert(other)),
                );
            }
        }
        provinces
    }
}
