//! No two meetings have the same start.

use std::collections::HashSet;

pub fn validate(n: i32, meetings: Vec<Vec<i32>>) -> String {
    if meetings.len() == build(n, meetings).1.len() { String::new() } else { "two meetings have the same start".into() }
}

pub fn build(n: i32, mut meetings: Vec<Vec<i32>>) -> (i32, Vec<Vec<i32>>) {
    let mut starts = HashSet::new();
    meetings.retain(|meeting| starts.insert(meeting[0]));
    (n, meetings)
}
