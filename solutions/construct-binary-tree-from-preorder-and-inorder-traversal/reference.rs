//! Preorder gives each root, and its index in inorder splits the other nodes.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        let places = inorder.into_iter().zip(0..).collect();
        subtree(&preorder, 0, &places)
    }
}

/// `start` is where the subtree begins in inorder.
fn subtree(preorder: &[i32], start: usize, places: &HashMap<i32, usize>) -> Option<Rc<RefCell<TreeNode>>> {
    let (&val, rest) = preorder.split_first()?;
    let place = places[&val];
    let (left, right) = rest.split_at(place - start);
    let (left, right) = (subtree(left, start, places), subtree(right, place + 1, places));
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
