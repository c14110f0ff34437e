//! Sort by end. Either skip a job, or add it to the best result that ends by its start.

impl Solution {
    pub fn job_scheduling(start_time: Vec<i32>, end_time: Vec<i32>, profit: Vec<i32>) -> i32 {
        let mut jobs: Vec<_> = (0..profit.len()).map(|job| (end_time[job], start_time[job], profit[job])).collect();
        jobs.sort_unstable();
        let mut best = vec![0];
        for (index, &(_, start, gain)) in jobs.iter().enumerate() {
            let in_time = jobs.partition_point(|&(end, ..)| end <= start);
            best.push(best[index].max(best[in_time] + gain));
        }
        best[jobs.len()]
    }
}
