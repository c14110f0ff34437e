//! Keep the intervals that lie wholly before or after the new one, and merge the rest into it.

impl Solution {
    pub fn insert(mut intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
        let (mut start, mut end) = (new_interval[0], new_interval[1]);
        let first = intervals.partition_point(|old| old[1] < start);
        let past = intervals.partition_point(|old| old[0] <= end);
        if first < past {
            (start, end) = (start.min(intervals[first][0]), end.max(intervals[past - 1][1]));
        }
        intervals.splice(first..past, [vec![start, end]]);
        intervals
    }
}
