//! Sort all intervals by their start. One that starts after the latest end so far follows a gap.

impl Solution {
    pub fn employee_free_time(schedule: Vec<Vec<Interval>>) -> Vec<Interval> {
        let mut busy = schedule.concat();
        busy.sort_unstable_by_key(|work| work.start);
        let (mut free, mut latest) = (Vec::new(), busy[0].end);
        for work in busy {
            if work.start > latest {
                free.push(Interval::new(latest, work.start));
            }
            latest = latest.max(work.end);
        }
        free
    }
}
