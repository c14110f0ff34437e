//! Sweep through time, and count the meetings in progress.

impl Solution {
    pub fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
        let mut changes: Vec<(i32, i32)> =
            intervals.iter().flat_map(|meeting| [(meeting[0], 1), (meeting[1], -1)]).collect();
        changes.sort_unstable();
        let (mut in_use, mut most) = (0, 0);
        for (_, change) in changes {
            in_use += change;
            most = most.max(in_use);
        }
        most
    }
}
