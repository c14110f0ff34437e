//! For each subtree, find the best total, and the best total without its root.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn rob(root: Tree) -> i32 {
        totals(&root).0
    }
}

/// The best total, and the best total without the root.
fn totals(tree: &Tree) -> (i32, i32) {
    let Some(node) = tree else { return (0, 0) };
    let node = node.borrow();
    let ((left, below_left), (right, below_right)) = (totals(&node.left), totals(&node.right));
    ((node.val + below_left + below_right).max(left + right), left + right)
}
