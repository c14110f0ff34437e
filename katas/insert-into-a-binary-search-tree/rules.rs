//! The value is new. Any search tree of all the values is right.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

pub fn validate(root: Tree, val: i32) -> String {
    if inorder(root).contains(&val) { "the value is in the tree already".into() } else { String::new() }
}

pub fn check(_root: Tree, _val: i32, answer: Tree, right: Tree) -> String {
    if inorder(answer) == inorder(right) {
        String::new()
    } else {
        "it is not a search tree of the old values and the new one".into()
    }
}

fn inorder(mut tree: Tree) -> Vec<i32> {
    let (mut values, mut stack) = (Vec::new(), Vec::new());
    loop {
        stack.extend(successors(tree, |node| node.borrow().left.clone()));
        let Some(node) = stack.pop() else { return values };
        values.push(node.borrow().val);
        tree = node.borrow().right.clone();
    }
}
