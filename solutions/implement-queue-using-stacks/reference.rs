//! Push onto one stack, and pop from another, which is refilled only when it is empty.

#[derive(Default)]
struct MyQueue {
    incoming: Vec<i32>,
    outgoing: Vec<i32>,
}

impl MyQueue {
    fn new() -> Self {
        Self::default()
    }

    fn push(&mut self, x: i32) {
        self.incoming.push(x);
    }

    fn pop(&mut self) -> i32 {
        let front = self.peek();
        self.outgoing.pop();
        front
    }

    fn peek(&mut self) -> i32 {
        if self.outgoing.is_empty() {
            while let Some(item) = self.incoming.pop() {
                self.outgoing.push(item);
            }
        }
        self.outgoing[self.outgoing.len() - 1]
    }

    fn empty(&self) -> bool {
        self.incoming.is_empty() && self.outgoing.is_empty()
    }
}
