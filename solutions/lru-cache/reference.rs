//! A hash map from keys to the nodes of a doubly linked list, which is kept in order of use.

use std::collections::HashMap;

/// The links are indices into `entries`. In the ring, the dummy comes after the newest entry and before the oldest.
const DUMMY: usize = 0;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: i32,
    value: i32,
    older: usize,
    newer: usize,
}

struct LRUCache {
    capacity: usize,
    entries: Vec<Entry>,
    index_of: HashMap<i32, usize>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        let capacity = capacity as usize;
        LRUCache { capacity, entries: vec![Entry::default(); capacity + 1], index_of: HashMap::new() }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&index) = self.index_of.get(&key) else { return -1 };
        let value = self.entries[index].value;
        self.put(key, value);
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        let index = match self.index_of.get(&key) {
            Some(&index) => self.remove(index),
            None if self.index_of.len() == self.capacity => self.remove(self.entries[DUMMY].newer),
            None => self.index_of.len() + 1,
        };
        let older = self.entries[DUMMY].older;
        self.entries[index] = Entry { key, value, older, newer: DUMMY };
        (self.entries[older].newer, self.entries[DUMMY].older) = (index, index);
        self.index_of.insert(key, index);
    }

    /// Returns the index, which is now free.
    fn remove(&mut self, index: usize) -> usize {
        let Entry { key, older, newer, .. } = self.entries[index];
        (self.entries[older].newer, self.entries[newer].older) = (newer, older);
        self.index_of.remove(&key);
        index
    }
}
