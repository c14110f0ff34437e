//! Find the node. If it has two children, replace its value with the next larger one, and remove that.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::iter::successors;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn delete_node(root: Tree, key: i32) -> Tree {
        let link = root?;
        let mut node = link.borrow_mut();
        match key.cmp(&node.val) {
            Ordering::Less => node.left = Self::delete_node(node.left.take(), key),
            Ordering::Greater => node.right = Self::delete_node(node.right.take(), key),
            Ordering::Equal if node.left.is_none() || node.right.is_none() => {
                return node.left.take().or(node.right.take());
            }
            Ordering::Equal => {
                let successor = successors(node.right.clone(), |below| below.borrow().left.clone()).last()?;
                node.val = successor.borrow().val;
                node.right = Self::delete_node(node.right.take(), node.val);
            }
        }
        Some(link.clone())
    }
}
