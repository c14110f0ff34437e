//! Each pointer walks through one list, and then through the other.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<ListNode>>>;

impl Solution {
    pub fn get_intersection_node(head_a: Link, head_b: Link) -> Link {
        let walk = |head: &Link| std::iter::successors(head.clone(), |node| node.borrow().next.clone());
        let (one, other) = (walk(&head_a).chain(walk(&head_b)), walk(&head_b).chain(walk(&head_a)));
        one.zip(other).find(|(one, other)| Rc::ptr_eq(one, other)).map(|(shared, _)| shared)
    }
}
