//! Each job ends after it starts.

pub fn validate(start_time: Vec<i32>, end_time: Vec<i32>, _profit: Vec<i32>) -> String {
    if start_time.iter().zip(&end_time).all(|(start, end)| start < end) {
        String::new()
    } else {
        "a job must end after it starts".into()
    }
}

pub fn build(jobs: Vec<Vec<i32>>, profit: Vec<i32>) -> (Vec<i32>, Vec<i32>, Vec<i32>) {
    let (start_time, end_time) = jobs.iter().map(|job| (job[0], job[1])).unzip();
    (start_time, end_time, profit)
}
