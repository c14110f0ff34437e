//! Take the meetings by start, with a heap of the free rooms and a heap of the busy ones.

use std::cmp::Reverse;
use std::collections::BTreeSet;

impl Solution {
    pub fn most_booked(n: i32, mut meetings: Vec<Vec<i32>>) -> i32 {
        meetings.sort_unstable();
        let mut free: BTreeSet<i32> = (0..n).collect();
        let mut busy: BTreeSet<(i64, i32)> = BTreeSet::new();
        let mut held = vec![0; n as usize];
        for meeting in meetings {
            let (start, end) = (i64::from(meeting[0]), i64::from(meeting[1]));
            while busy.first().is_some_and(|&(ends, _)| ends <= start) {
                free.extend(busy.pop_first().map(|(_, room)| room));
            }
            let (begins, room) =
                free.pop_first().map(|room| (start, room)).or_else(|| busy.pop_first()).expect("there is a room");
            busy.insert((begins + end - start, room));
            held[room as usize] += 1;
        }
        (0..n).min_by_key(|&room| Reverse(held[room as usize])).expect("there is a room")
    }
}
