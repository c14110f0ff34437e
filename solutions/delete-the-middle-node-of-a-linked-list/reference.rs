//! A slow pointer that starts at a dummy node stops just before the middle.

use std::iter::successors;

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn delete_middle(mut head: List) -> List {
        // Safe Rust allows no second pointer into a list that is being changed, so this counts the nodes first.
        let length = successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut link = &mut head;
        for _ in 0..length / 2 {
            link = &mut link.as_mut()?.next;
        }
        *link = link.take()?.next;
        head
    }
}
