//! Depth-first search from room 0, with the keys as edges.

use std::collections::HashSet;

impl Solution {
    pub fn can_visit_all_rooms(rooms: Vec<Vec<i32>>) -> bool {
        let (mut opened, mut waiting) = (HashSet::from([0]), vec![0]);
        while let Some(room) = waiting.pop() {
            waiting.extend(rooms[room as usize].iter().filter(|&&key| opened.insert(key)));
        }
        opened.len() == rooms.len()
    }
}
