//! Compare the two subtrees as mirror images: outer with outer, and inner with inner.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_symmetric(root: Tree) -> bool {
        root.is_none_or(|root| mirror(&root.borrow().left, &root.borrow().right))
    }
}

fn mirror(one: &Tree, other: &Tree) -> bool {
    let (Some(one), Some(other)) = (one, other) else { return one.is_none() && other.is_none() };
    let (one, other) = (one.borrow(), other.borrow());
    one.val == other.val && mirror(&one.left, &other.right) && mirror(&one.right, &other.left)
}
