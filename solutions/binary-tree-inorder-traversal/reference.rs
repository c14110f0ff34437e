//! Go left while pushing the nodes. Pop one, visit it, and turn to its right subtree.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn inorder_traversal(root: Tree) -> Vec<i32> {
        let (mut values, mut waiting, mut next) = (Vec::new(), Vec::new(), root);
        loop {
            while let Some(node) = next {
                next = node.borrow().left.clone();
                waiting.push(node);
            }
            let Some(node) = waiting.pop() else { return values };
            values.push(node.borrow().val);
            next = node.borrow().right.clone();
        }
    }
}
