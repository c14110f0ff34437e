//! Pass down the number so far, and add it up at the leaves.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn sum_numbers(root: Tree) -> i32 {
        total(&root, 0)
    }
}

fn total(tree: &Tree, above: i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let number = above * 10 + node.val;
    if node.left.is_none() && node.right.is_none() {
        return number;
    }
    total(&node.left, number) + total(&node.right, number)
}
