//! An inorder traversal with a stack, which stops at the kth node.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, k: i32) -> i32 {
        let (mut next, mut waiting) = (root, Vec::new());
        let mut in_order = std::iter::from_fn(|| {
            while let Some(node) = next.take() {
                next = node.borrow().left.clone();
                waiting.push(node);
            }
            let node = waiting.pop()?;
            let node = node.borrow();
            next = node.right.clone();
            Some(node.val)
        });
        in_order.nth(k as usize - 1).expect("the tree has k nodes")
    }
}
