//! Each walker goes through one list and then the other. Both reach the shared node, or the end,
//! after the same number of steps. O(m + n) time, O(1) space.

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
