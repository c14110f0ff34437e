//! Breadth-first search, with the sum of each level divided by its size.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn average_of_levels(root: Tree) -> Vec<f64> {
        let (mut averages, mut level) = (Vec::new(), Vec::from_iter(root));
        while !level.is_empty() {
            let sum: i64 = level.iter().map(|node| i64::from(node.borrow().val)).sum();
            averages.push(sum as f64 / level.len() as f64);
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
        }
        averages
    }
}
