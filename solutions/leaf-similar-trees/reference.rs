//! List each tree's leaves with a depth-first search, and compare the lists.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn leaf_similar(root1: Tree, root2: Tree) -> bool {
        let (mut first, mut second) = (Vec::new(), Vec::new());
        collect_leaves(&root1, &mut first);
        collect_leaves(&root2, &mut second);
        first == second
    }
}

fn collect_leaves(tree: &Tree, found: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    if node.left.is_none() && node.right.is_none() {
        found.push(node.val);
    }
    collect_leaves(&node.left, found);
    collect_leaves(&node.right, found);
}
