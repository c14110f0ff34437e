//! Record each node's parent, and search outwards from the target for k levels.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn distance_k(root: Tree, target: Tree, k: i32) -> Vec<i32> {
        // The values are distinct, so they can stand for the nodes.
        let (mut neighbours, mut waiting) = (HashMap::<i32, Vec<i32>>::new(), Vec::from_iter(root));
        while let Some(node) = waiting.pop() {
            let node = node.borrow();
            for child in node.left.iter().chain(&node.right) {
                neighbours.entry(node.val).or_default().push(child.borrow().val);
                neighbours.entry(child.borrow().val).or_default().push(node.val);
                waiting.push(child.clone());
            }
        }
        let mut level = Vec::from_iter(target.map(|node| node.borrow().val));
        let mut seen: HashSet<i32> = level.iter().copied().collect();
        for _ in 0..k {
            level = level
                .iter()
                .filter_map(|value| neighbours.remove(value))
                .flatten()
                .filter(|&other| seen.insert(other))
                .collect();
        }
        level
    }
}
