//! At each node, hang the right subtree behind the left one, and move the left one to the right.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn flatten(root: &mut Tree) {
        let mut next = root.clone();
        while let Some(node) = next {
            let mut node = node.borrow_mut();
            if let Some(left) = node.left.take() {
                let last =
                    successors(Some(left.clone()), |node| node.borrow().right.clone()).last().unwrap_or(left.clone());
                last.borrow_mut().right = node.right.replace(left);
            }
            next = node.right.clone();
        }
    }
}
