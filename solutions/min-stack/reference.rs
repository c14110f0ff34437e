//! Store each item with the minimum of itself and all the items below it.

struct MinStack {
    items: Vec<(i32, i32)>,
}

impl MinStack {
    fn new() -> Self {
        MinStack { items: Vec::new() }
    }

    fn push(&mut self, val: i32) {
        let least = self.items.last().map_or(val, |&(_, below)| below.min(val));
        self.items.push((val, least));
    }

    fn pop(&mut self) {
        self.items.pop();
    }

    fn top(&self) -> i32 {
        self.items[self.items.len() - 1].0
    }

    fn get_min(&self) -> i32 {
        self.items[self.items.len() - 1].1
    }
}
