//! Go left for a smaller value, and right for a larger one.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn search_bst(root: Tree, val: i32) -> Tree {
        let mut node = root?;
        loop {
            let order = val.cmp(&node.borrow().val);
            let child = match order {
                Ordering::Equal => return Some(node),
                Ordering::Less => node.borrow().left.clone(),
                Ordering::Greater => node.borrow().right.clone(),
            };
            node = child?;
        }
    }
}
