//! Breadth-first search, with the values of every second level reversed.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn zigzag_level_order(root: Tree) -> Vec<Vec<i32>> {
        let (mut levels, mut level) = (Vec::new(), Vec::from_iter(root));
        while !level.is_empty() {
            let mut values: Vec<i32> = level.iter().map(|node| node.borrow().val).collect();
            if levels.len() % 2 == 1 {
                values.reverse();
            }
            levels.push(values);
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
        }
        levels
    }
}
