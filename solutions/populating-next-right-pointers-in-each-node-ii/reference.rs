//! Walk along a linked level, and append its children to the list of the level below.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn connect(root: Link) -> Link {
        let mut first = root.clone();
        while first.is_some() {
            let before = Rc::new(RefCell::new(Node::new(0)));
            let mut tail = before.clone();
            for node in std::iter::successors(first, |node| node.borrow().next.clone()) {
                let node = node.borrow();
                for child in node.left.iter().chain(&node.right) {
                    tail.borrow_mut().next = Some(child.clone());
                    tail = child.clone();
                }
            }
            first = before.borrow_mut().next.take();
        }
        root
    }
}
