//! Each node joins the best downward paths of its two children, and passes the better one up.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = i32::MIN;
        best_arm(&root, &mut best);
        best
    }
}

/// The greatest sum going straight down from here, which is 0 for taking no node.
fn best_arm(tree: &Option<Rc<RefCell<TreeNode>>>, best_path: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let (left, right) = (best_arm(&node.left, best_path), best_arm(&node.right, best_path));
    *best_path = (*best_path).max(left + node.val + right);
    (node.val + left.max(right)).max(0)
}
