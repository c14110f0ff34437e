//! Keep a list to pick from, and a map from each item to its place in the list.

use std::collections::HashMap;

use rand::Rng;

struct RandomizedSet {
    items: Vec<i32>,
    places: HashMap<i32, usize>,
}

impl RandomizedSet {
    fn new() -> Self {
        RandomizedSet { items: Vec::new(), places: HashMap::new() }
    }

    fn insert(&mut self, val: i32) -> bool {
        if self.places.contains_key(&val) {
            return false;
        }
        self.places.insert(val, self.items.len());
        self.items.push(val);
        true
    }

    fn remove(&mut self, val: i32) -> bool {
        let Some(place) = self.places.remove(&val) else { return false };
        self.items.swap_remove(place);
        if let Some(&moved) = self.items.get(place) {
            self.places.insert(moved, place);
        }
        true
    }

    fn get_random(&self) -> i32 {
        self.items[rand::thread_rng().gen_range(0..self.items.len())]
    }
}
