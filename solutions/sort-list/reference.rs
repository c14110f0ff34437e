//! Merge sort: cut the list in the middle, sort both halves, and merge them.

use std::iter::successors;

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn sort_list(mut head: List) -> List {
        let length = successors(head.as_deref(), |node| node.next.as_deref()).count();
        if length < 2 {
            return head;
        }
        let mut link = &mut head;
        for _ in 0..length / 2 {
            link = &mut link.as_mut()?.next;
        }
        let second_half = link.take();
        merge(Self::sort_list(head), Self::sort_list(second_half))
    }
}

fn merge(mut one: List, mut other: List) -> List {
    let mut merged = None;
    let mut end = &mut merged;
    while let (Some(first), Some(second)) = (&one, &other) {
        let smaller = if first.val <= second.val { &mut one } else { &mut other };
        let mut node = smaller.take()?;
        *smaller = node.next.take();
        end = &mut end.insert(node).next;
    }
    *end = one.or(other);
    merged
}
