//! A tree whose right half mirrors its left half. One node of it may have another value, or its children unswapped.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub fn build(half: Tree, faults: Vec<Vec<i32>>) -> Tree {
    let mut nodes = Vec::new();
    let right = mirrored(&half, &mut nodes);
    for fault in faults.iter().filter(|_| !nodes.is_empty()) {
        let node = &mut *nodes[fault[0] as usize % nodes.len()].borrow_mut();
        if fault[1] == 0 {
            node.val += 1;
        } else {
            std::mem::swap(&mut node.left, &mut node.right);
        }
    }
    let val = half.as_ref().map_or(0, |node| node.borrow().val);
    Some(Rc::new(RefCell::new(TreeNode { val, left: half, right })))
}

fn mirrored(tree: &Tree, nodes: &mut Vec<Rc<RefCell<TreeNode>>>) -> Tree {
    let node = tree.as_ref()?.borrow();
    let (left, right) = (mirrored(&node.right, nodes), mirrored(&node.left, nodes));
    nodes.push(Rc::new(RefCell::new(TreeNode { val: node.val, left, right })));
    nodes.last().cloned()
}
