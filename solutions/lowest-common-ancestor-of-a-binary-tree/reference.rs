//! Search both subtrees. The answer is the node where two results meet.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
        search(&root, [p?.borrow().val, q?.borrow().val])
    }
}

fn search(tree: &Tree, wanted: [i32; 2]) -> Tree {
    let node = tree.as_ref()?.borrow();
    if wanted.contains(&node.val) {
        return tree.clone();
    }
    match (search(&node.left, wanted), search(&node.right, wanted)) {
        (Some(_), Some(_)) => tree.clone(),
        (left, right) => left.or(right),
    }
}
