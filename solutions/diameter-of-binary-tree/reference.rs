//! Compute each subtree's depth, and keep the best sum of a node's two depths.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn diameter_of_binary_tree(root: Tree) -> i32 {
        let mut diameter = 0;
        depth(&root, &mut diameter);
        diameter
    }
}

fn depth(tree: &Tree, diameter: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let (left, right) = (depth(&node.left, diameter), depth(&node.right, diameter));
    *diameter = (*diameter).max(left + right);
    1 + left.max(right)
}
