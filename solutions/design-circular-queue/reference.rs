//! A ring buffer: an array, the index of the front, and the number of items.

struct MyCircularQueue {
    items: Vec<i32>,
    front: usize,
    size: usize,
}

impl MyCircularQueue {
    fn new(k: i32) -> Self {
        MyCircularQueue { items: vec![0; k as usize], front: 0, size: 0 }
    }

    fn en_queue(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        let back = self.index(self.size);
        self.items[back] = value;
        self.size += 1;
        true
    }

    fn de_queue(&mut self) -> bool {
        if self.is_empty() {
            return false;
        }
        self.front = self.index(1);
        self.size -= 1;
        true
    }

    fn front(&self) -> i32 {
        if self.is_empty() { -1 } else { self.items[self.front] }
    }

    fn rear(&self) -> i32 {
        if self.is_empty() { -1 } else { self.items[self.index(self.size - 1)] }
    }

    fn is_empty(&self) -> bool {
        self.size == 0
    }

    fn is_full(&self) -> bool {
        self.size == self.items.len()
    }

    fn index(&self, offset: usize) -> usize {
        (self.front + offset) % self.items.len()
    }
}
