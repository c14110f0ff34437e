//! Floyd's method: a fast pointer catches a slow one only inside a cycle.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Rc<RefCell<ListNode>>;

impl Solution {
    pub fn has_cycle(head: Option<Link>) -> bool {
        let next = |node: &Link| node.borrow().next.clone();
        let slow = std::iter::successors(head.clone(), next);
        let fast = std::iter::successors(head, next).step_by(2);
        slow.zip(fast).skip(1).any(|(slow, fast)| Rc::ptr_eq(&slow, &fast))
    }
}
