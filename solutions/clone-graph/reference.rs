//! A depth-first search that remembers the copy of each node.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Link = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Link>) -> Option<Link> {
        node.map(|node| copy_of(&node.borrow(), &mut HashMap::new()))
    }
}

fn copy_of(node: &Node, copies: &mut HashMap<i32, Link>) -> Link {
    if let Some(copy) = copies.get(&node.val) {
        return Rc::clone(copy);
    }
    let copy = Rc::new(RefCell::new(Node::new(node.val)));
    copies.insert(node.val, Rc::clone(&copy));
    let neighbors = node.neighbors.iter().map(|neighbor| copy_of(&neighbor.borrow(), copies)).collect();
    copy.borrow_mut().neighbors = neighbors;
    copy
}
