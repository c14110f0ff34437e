//! Pass down the range in which each node's value must lie.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        lies_between(&root, i64::MIN, i64::MAX)
    }
}

fn lies_between(tree: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
    let Some(node) = tree else { return true };
    let node = node.borrow();
    let value = i64::from(node.val);
    low < value && value < high && lies_between(&node.left, low, value) && lies_between(&node.right, value, high)
}
