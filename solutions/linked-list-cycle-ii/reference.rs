//! Floyd's method: a slow and a fast pointer meet in the cycle. Its start is as far from there as from the head.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Rc<RefCell<ListNode>>;

impl Solution {
    pub fn detect_cycle(head: Option<Link>) -> Option<Link> {
        let walk = |start: Option<Link>| std::iter::successors(start, |node| node.borrow().next.clone());
        let is_same = |(one, other): &(Link, Link)| Rc::ptr_eq(one, other);
        let (meeting, _) = walk(head.clone()).zip(walk(head.clone()).step_by(2)).skip(1).find(is_same)?;
        walk(head).zip(walk(Some(meeting))).find(is_same).map(|(start, _)| start)
    }
}
