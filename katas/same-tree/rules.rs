//! Trees that are the same as text, but not as trees.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// One twist in four starts one tree with 1 and 23, and the other with 12 and 3.
pub fn build(p: Tree, q: Tree, twist: i32) -> (Tree, Tree) {
    for (tree, values) in [(&p, (1, 23)), (&q, (12, 3))] {
        if let (Some(top), 2) = (tree, twist) {
            let top = &mut *top.borrow_mut();
            if let Some(left) = &top.left {
                (top.val, left.borrow_mut().val) = values;
            }
        }
    }
    (p, q)
}
