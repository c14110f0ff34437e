//! Breadth-first search, keeping the last node of each level.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn right_side_view(root: Tree) -> Vec<i32> {
        let (mut view, mut level) = (Vec::new(), Vec::from_iter(root));
        while let Some(last) = level.last() {
            view.push(last.borrow().val);
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
        }
        view
    }
}
