//! Check that k nodes are left, reverse them, and link the group between its neighbours.

use std::iter::successors;

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn reverse_k_group(mut head: List, k: i32) -> List {
        let (k, mut result) = (k as usize, None);
        let mut end = &mut result;
        while successors(head.as_deref(), |node| node.next.as_deref()).nth(k - 1).is_some() {
            for _ in 0..k {
                let mut node = head?;
                head = node.next;
                node.next = end.take();
                *end = Some(node);
            }
            for _ in 0..k {
                end = &mut end.as_mut()?.next;
            }
        }
        *end = head;
        result
    }
}
