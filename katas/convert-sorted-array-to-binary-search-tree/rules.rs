//! Any balanced search tree of the numbers is right.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub fn check(nums: Vec<i32>, answer: Tree, _right: Tree) -> String {
    let mut values = Vec::new();
    let is_balanced = depth(&answer, &mut values).is_some();
    match () {
        () if values != nums => "the tree's values from left to right are not those of nums".into(),
        () if !is_balanced => "the depths of some node's subtrees differ by more than 1".into(),
        () => String::new(),
    }
}

/// None for a tree that is not balanced. It also lists the values in inorder.
fn depth(tree: &Tree, values: &mut Vec<i32>) -> Option<i32> {
    let Some(node) = tree else { return Some(0) };
    let node = node.borrow();
    let left = depth(&node.left, values);
    values.push(node.val);
    let (right, left) = (depth(&node.right, values)?, left?);
    (left.abs_diff(right) <= 1).then_some(1 + left.max(right))
}
