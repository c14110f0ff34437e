//! Visit node, right, left with a stack, and reverse the result.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn postorder_traversal(root: Tree) -> Vec<i32> {
        let (mut backwards, mut stack) = (Vec::new(), Vec::from_iter(root));
        while let Some(node) = stack.pop() {
            let node = node.borrow();
            backwards.push(node.val);
            stack.extend(node.left.iter().chain(&node.right).cloned());
        }
        backwards.into_iter().rev().collect()
    }
}
