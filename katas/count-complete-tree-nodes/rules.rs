//! The tree is complete.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub fn validate(root: Tree) -> String {
    let mut queue = VecDeque::from([root]);
    while let Some(Some(node)) = queue.pop_front() {
        queue.extend([node.borrow().left.clone(), node.borrow().right.clone()]);
    }
    if queue.iter().all(Option::is_none) { String::new() } else { "the tree is not complete".into() }
}

pub fn build(values: Vec<i32>) -> Tree {
    subtree(&values, 0)
}

fn subtree(values: &[i32], index: usize) -> Tree {
    let val = *values.get(index)?;
    Some(Rc::new(RefCell::new(TreeNode {
        val,
        left: subtree(values, 2 * index + 1),
        right: subtree(values, 2 * index + 2),
    })))
}
