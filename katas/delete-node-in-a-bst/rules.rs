//! Any search tree of the remaining values is right.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub fn check(_root: Tree, _key: i32, answer: Tree, right: Tree) -> String {
    let (mut found, mut wanted) = (Vec::new(), Vec::new());
    inorder(&answer, &mut found);
    inorder(&right, &mut wanted);
    if found == wanted { String::new() } else { "it is not a search tree of exactly the remaining values".into() }
}

fn inorder(tree: &Tree, values: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    inorder(&node.left, values);
    values.push(node.val);
    inorder(&node.right, values);
}
