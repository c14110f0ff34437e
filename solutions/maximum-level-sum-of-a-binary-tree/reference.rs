//! Breadth-first search, with the sum of each level.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn max_level_sum(root: Tree) -> i32 {
        let (mut level, mut number) = (Vec::from_iter(root), 1);
        let (mut best, mut highest) = (0, i32::MIN);
        while !level.is_empty() {
            let sum = level.iter().map(|node| node.borrow().val).sum();
            if sum > highest {
                (best, highest) = (number, sum);
            }
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
            number += 1;
        }
        best
    }
}
