//! For each number of uses, keep its keys in order of their last use. Remember the smallest such number.

use std::collections::HashMap;

/// The links are the keys before and after it, in the ring of its group.
#[derive(Clone, Copy)]
struct Entry {
    value: i32,
    uses: i32,
    older: i32,
    newer: i32,
}

/// Each group is a ring with a dummy entry, whose key is minus the number of uses.
struct LFUCache {
    room: i32,
    entries: HashMap<i32, Entry>,
    fewest: i32,
}

impl LFUCache {
    fn new(capacity: i32) -> Self {
        LFUCache { room: capacity, entries: HashMap::new(), fewest: 0 }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&Entry { value, .. }) = self.entries.get(&key) else { return -1 };
        self.put(key, value);
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        let uses = self.entries.get(&key).map_or(1, |entry| entry.uses + 1);
        if uses > 1 {
            self.remove(key);
        } else if self.room == 0 {
            self.remove(self.entries[&-self.fewest].newer);
        }
        if uses == 1 || !self.entries.contains_key(&-self.fewest) {
            self.fewest = uses;
        }
        let dummy = self.entries.entry(-uses).or_insert(Entry { value, uses, older: -uses, newer: -uses });
        let older = std::mem::replace(&mut dummy.older, key);
        self.entries.entry(older).and_modify(|entry| entry.newer = key);
        self.entries.insert(key, Entry { value, uses, older, newer: -uses });
        self.room -= 1;
    }

    fn remove(&mut self, key: i32) {
        let Entry { older, newer, .. } = self.entries.remove(&key).expect("the key is there");
        self.entries.entry(older).and_modify(|entry| entry.newer = newer);
        self.entries.entry(newer).and_modify(|entry| entry.older = older);
        // Only the dummy is left.
        if older == newer {
            self.entries.remove(&older);
        }
        self.room += 1;
    }
}
