//! Separate chaining: the remainder of a key chooses a bucket, and each bucket is a short list of pairs.

const BUCKETS: usize = 1009;

struct MyHashMap {
    buckets: Vec<Vec<(i32, i32)>>,
}

impl MyHashMap {
    fn new() -> Self {
        MyHashMap { buckets: vec![Vec::new(); BUCKETS] }
    }

    fn put(&mut self, key: i32, value: i32) {
        self.remove(key);
        self.buckets[key as usize % BUCKETS].push((key, value));
    }

    fn get(&self, key: i32) -> i32 {
        self.buckets[key as usize % BUCKETS].iter().find(|pair| pair.0 == key).map_or(-1, |pair| pair.1)
    }

    fn remove(&mut self, key: i32) {
        self.buckets[key as usize % BUCKETS].retain(|pair| pair.0 != key);
    }
}
