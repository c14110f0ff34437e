//! Neither number has a leading zero.

use std::iter::successors;

type List = Option<Box<ListNode>>;

pub fn validate(l1: List, l2: List) -> String {
    let has_leading_zero = |list: &List| {
        let nodes = successors(list.as_deref(), |node| node.next.as_deref());
        nodes.skip(1).last().is_some_and(|node| node.val == 0)
    };
    if has_leading_zero(&l1) || has_leading_zero(&l2) { "a number has a leading zero".into() } else { String::new() }
}
