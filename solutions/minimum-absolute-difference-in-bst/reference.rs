//! Compare each value with the one before it in an inorder traversal.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn get_minimum_difference(root: Tree) -> i32 {
        let mut smallest = i32::MAX;
        visit(&root, &mut None, &mut smallest);
        smallest
    }
}

fn visit(tree: &Tree, previous: &mut Option<i32>, smallest: &mut i32) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    visit(&node.left, previous, smallest);
    if let Some(before) = previous.replace(node.val) {
        *smallest = (*smallest).min(node.val - before);
    }
    visit(&node.right, previous, smallest);
}
