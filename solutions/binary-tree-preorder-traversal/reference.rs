//! A stack of the subtrees that are still to do, with the left one on top.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn preorder_traversal(root: Tree) -> Vec<i32> {
        let (mut values, mut stack) = (Vec::new(), Vec::from_iter(root));
        while let Some(node) = stack.pop() {
            let node = node.borrow();
            values.push(node.val);
            stack.extend(node.right.iter().chain(&node.left).cloned());
        }
        values
    }
}
