//! Put each stick on each side, the longest first, and remember the states that were tried.

use std::collections::HashSet;

impl Solution {
    pub fn makesquare(mut matchsticks: Vec<i32>) -> bool {
        let total: i32 = matchsticks.iter().sum();
        matchsticks.sort_unstable();
        total % 4 == 0 && can_finish(&matchsticks, [total / 4; 4], &mut HashSet::new())
    }
}

fn can_finish(sticks: &[i32], mut room: [i32; 4], tried: &mut HashSet<[i32; 4]>) -> bool {
    let Some((&longest, rest)) = sticks.split_last() else { return true };
    room.sort_unstable();
    tried.insert(room)
        && (0..4).any(|side| {
            let mut room = room;
            room[side] -= longest;
            room[side] >= 0 && can_finish(rest, room, tried)
        })
}
