//! Compare the pattern with the subtree of every node.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_subtree(root: Tree, sub_root: Tree) -> bool {
        holds(&root, &sub_root)
    }
}

fn holds(tree: &Tree, wanted: &Tree) -> bool {
    let Some(node) = tree else { return false };
    let node = node.borrow();
    tree == wanted || holds(&node.left, wanted) || holds(&node.right, wanted)
}
