//! Breadth-first search with each node's position, counted from the level's leftmost node.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn width_of_binary_tree(root: Tree) -> i32 {
        let (mut widest, mut level) = (0, Vec::from_iter(root.map(|node| (node, 0))));
        while let Some(&(_, first)) = level.first() {
            let mut below = Vec::new();
            for (node, position) in level {
                let offset: i32 = position - first;
                widest = widest.max(offset + 1);
                below.extend(node.borrow().left.clone().map(|child| (child, 2 * offset)));
                below.extend(node.borrow().right.clone().map(|child| (child, 2 * offset + 1)));
            }
            level = below;
        }
        widest
    }
}
