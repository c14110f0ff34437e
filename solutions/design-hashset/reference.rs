//! Separate chaining: the remainder of a key chooses a bucket, and each bucket is a short list.

const BUCKETS: usize = 1009;

struct MyHashSet {
    buckets: Vec<Vec<i32>>,
}

impl MyHashSet {
    fn new() -> Self {
        MyHashSet { buckets: vec![Vec::new(); BUCKETS] }
    }

    fn add(&mut self, key: i32) {
        if !self.contains(key) {
            self.buckets[key as usize % BUCKETS].push(key);
        }
    }

    fn remove(&mut self, key: i32) {
        self.buckets[key as usize % BUCKETS].retain(|&other| other != key);
    }

    fn contains(&self, key: i32) -> bool {
        self.buckets[key as usize % BUCKETS].contains(&key)
    }
}
