//! Reverse the first half while finding the middle, and then walk outwards.

use std::iter::successors;

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn pair_sum(mut head: List) -> i32 {
        let mut front = None;
        for _ in 0..values(&head).count() / 2 {
            if let Some(mut node) = head {
                head = std::mem::replace(&mut node.next, front);
                front = Some(node);
            }
        }
        values(&front).zip(values(&head)).map(|(one, twin)| one + twin).fold(0, i32::max)
    }
}

fn values(list: &List) -> impl Iterator<Item = i32> {
    successors(list.as_deref(), |node| node.next.as_deref()).map(|node| node.val)
}
