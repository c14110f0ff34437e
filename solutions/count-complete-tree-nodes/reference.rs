//! A subtree whose two edges are equally long is full, so its size has a formula.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn count_nodes(root: Tree) -> i32 {
        let Some(node) = &root else { return 0 };
        let left = successors(root.clone(), |node| node.borrow().left.clone()).count();
        let right = successors(root.clone(), |node| node.borrow().right.clone()).count();
        if left == right {
            return (1 << left) - 1;
        }
        1 + Self::count_nodes(node.borrow().left.clone()) + Self::count_nodes(node.borrow().right.clone())
    }
}
