//! One recursion returns each subtree's depth, or that it is not balanced.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_balanced(root: Tree) -> bool {
        depth(&root).is_some()
    }
}

/// None for a tree that is not balanced.
fn depth(tree: &Tree) -> Option<i32> {
    let Some(node) = tree else { return Some(0) };
    let node = node.borrow();
    let (left, right) = (depth(&node.left)?, depth(&node.right)?);
    (left.abs_diff(right) <= 1).then_some(1 + left.max(right))
}
