//! The tree has at most ten levels, and the sum fits in 32 bits.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub fn validate(root: Tree) -> String {
    let is_legal = total(&root, 0, 1).is_some_and(|sum| sum <= i32::MAX.into());
    if is_legal { String::new() } else { "the tree has over ten levels, or the sum needs over 32 bits".into() }
}

pub fn build(root: Tree) -> Tree {
    for cleared in 0..10 {
        trim(&root, 1, cleared);
        if validate(root.clone()).is_empty() {
            break;
        }
    }
    root
}

/// None for a tree that is too deep.
fn total(tree: &Tree, above: i64, level: u32) -> Option<i64> {
    let Some(node) = tree else { return Some(0) };
    let node = node.borrow();
    let number = (level <= 10).then_some(above * 10 + i64::from(node.val))?;
    if node.left.is_none() && node.right.is_none() {
        return Some(number);
    }
    Some(total(&node.left, number, level + 1)? + total(&node.right, number, level + 1)?)
}

fn trim(tree: &Tree, level: u32, cleared: u32) {
    let Some(node) = tree else { return };
    let node = &mut *node.borrow_mut();
    if level <= cleared {
        node.val = 0;
    }
    if level == 10 {
        (node.left, node.right) = (None, None);
    }
    trim(&node.left, level + 1, cleared);
    trim(&node.right, level + 1, cleared);
}
