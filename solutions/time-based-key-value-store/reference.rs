//! Keep each key's values in order of time, and find the right one with binary search.

use std::collections::HashMap;

#[derive(Default)]
struct TimeMap {
    history: HashMap<String, Vec<(i32, String)>>,
}

impl TimeMap {
    fn new() -> Self {
        Self::default()
    }

    fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.history.entry(key).or_default().push((timestamp, value));
    }

    fn get(&self, key: String, timestamp: i32) -> String {
        let Some(entries) = self.history.get(&key) else { return String::new() };
        let in_time = entries.partition_point(|(time, _)| *time <= timestamp);
        entries[..in_time].last().map_or(String::new(), |(_, value)| value.clone())
    }
}
