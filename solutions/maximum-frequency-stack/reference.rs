//! Keep one stack for all first copies, one for all second copies, and so on.

use std::collections::HashMap;

#[derive(Default)]
struct FreqStack {
    counts: HashMap<i32, usize>,
    levels: Vec<Vec<i32>>,
}

impl FreqStack {
    fn new() -> Self {
        Self::default()
    }

    fn push(&mut self, val: i32) {
        let count = self.counts.entry(val).or_insert(0);
        if *count == self.levels.len() {
            self.levels.push(Vec::new());
        }
        self.levels[*count].push(val);
        *count += 1;
    }

    fn pop(&mut self) -> i32 {
        let val = self.levels.last_mut().and_then(Vec::pop).expect("the stack is not empty");
        self.levels.pop_if(|level| level.is_empty());
        self.counts.entry(val).and_modify(|count| *count -= 1);
        val
    }
}
