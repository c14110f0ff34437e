//! Search for a value just above that of `p`, and keep the last node where you went left.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn inorder_successor(root: Tree, p: Tree) -> Tree {
        let (value, mut successor, mut next) = (p?.borrow().val, None, root);
        while let Some(node) = next {
            if node.borrow().val > value {
                next = node.borrow().left.clone();
                successor = Some(node);
            } else {
                next = node.borrow().right.clone();
            }
        }
        successor
    }
}
