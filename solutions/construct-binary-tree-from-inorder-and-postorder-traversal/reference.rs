//! Postorder, read backwards, gives each root. Its index in inorder splits the other nodes.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn build_tree(inorder: Vec<i32>, postorder: Vec<i32>) -> Tree {
        subtree(&postorder, 0, &inorder.into_iter().zip(0..).collect())
    }
}

/// `start` is where the subtree begins in inorder.
fn subtree(postorder: &[i32], start: usize, index_of: &HashMap<i32, usize>) -> Tree {
    let (&val, rest) = postorder.split_last()?;
    let (left, right) = rest.split_at(index_of[&val] - start);
    let (left, right) = (subtree(left, start, index_of), subtree(right, index_of[&val] + 1, index_of));
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
