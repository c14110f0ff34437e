//! Search for the value, and put it where the search ends.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn insert_into_bst(root: Tree, val: i32) -> Tree {
        let Some(node) = &root else { return Some(Rc::new(RefCell::new(TreeNode::new(val)))) };
        {
            let mut node = node.borrow_mut();
            let child = if val < node.val { &mut node.left } else { &mut node.right };
            *child = Self::insert_into_bst(child.take(), val);
        }
        root
    }
}
