//! Clean both subtrees first, and then look at the node itself.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn remove_leaf_nodes(root: Tree, target: i32) -> Tree {
        root.filter(|node| {
            let mut node = node.borrow_mut();
            node.left = Self::remove_leaf_nodes(node.left.take(), target);
            node.right = Self::remove_leaf_nodes(node.right.take(), target);
            node.left.is_some() || node.right.is_some() || node.val != target
        })
    }
}
