//! Both lists are walks of one tree.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// Read backwards, they are exactly when a stack can turn the postorder into the inorder.
pub fn validate(mut inorder: Vec<i32>, postorder: Vec<i32>) -> String {
    let mut stack = Vec::new();
    for value in postorder.into_iter().rev() {
        stack.push(value);
        while stack.pop_if(|top| Some(&*top) == inorder.last()).is_some() {
            inorder.pop();
        }
    }
    if stack.is_empty() { String::new() } else { "no tree has both this inorder and this postorder".into() }
}

pub fn build(tree: Tree) -> (Vec<i32>, Vec<i32>) {
    let (mut inorder, mut postorder) = (Vec::new(), Vec::new());
    walk(&tree, &mut inorder, &mut postorder);
    (inorder, postorder)
}

fn walk(tree: &Tree, inorder: &mut Vec<i32>, postorder: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    walk(&node.left, inorder, postorder);
    inorder.push(node.val);
    walk(&node.right, inorder, postorder);
    postorder.push(node.val);
}
