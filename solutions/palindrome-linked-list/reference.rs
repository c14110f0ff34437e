//! Reverse the second half, and compare it with the first.

use std::iter::successors;

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn is_palindrome(mut head: List) -> bool {
        // An owned list is easier to take apart from the front, so this reverses the first half.
        let length = successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut front = None;
        for _ in 0..length / 2 {
            if let Some(mut node) = head {
                head = std::mem::replace(&mut node.next, front);
                front = Some(node);
            }
        }
        values(&front).eq(values(&head).skip(length % 2))
    }
}

fn values(list: &List) -> impl Iterator<Item = i32> {
    successors(list.as_deref(), |node| node.next.as_deref()).map(|node| node.val)
}
