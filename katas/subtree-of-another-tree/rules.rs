//! Patterns that match as text, but not as trees.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// One twist in four cuts the value at the top of the pattern down to its last digit.
/// Another starts the tree with 1 and 23, and the pattern with 12 and 3.
pub fn build(root: Tree, pattern: Tree, twist: i32) -> (Tree, Tree) {
    if let (Some(top), 2) = (&pattern, twist) {
        let mut top = top.borrow_mut();
        top.val = top.val.abs() % 10;
    }
    if twist == 1 {
        start_with(&root, (1, 23));
        start_with(&pattern, (12, 3));
    }
    (root, pattern)
}

fn start_with(tree: &Tree, values: (i32, i32)) {
    let Some(top) = tree else { return };
    let top = &mut *top.borrow_mut();
    if let Some(left) = &top.left {
        (top.val, left.borrow_mut().val) = values;
    }
}
