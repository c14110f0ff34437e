//! Compare the roots, and then the subtrees on each side.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_same_tree(p: Option<Rc<RefCell<TreeNode>>>, q: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let (Some(p), Some(q)) = (&p, &q) else { return p.is_none() && q.is_none() };
        let (p, q) = (p.borrow(), q.borrow());
        p.val == q.val
            && Self::is_same_tree(p.left.clone(), q.left.clone())
            && Self::is_same_tree(p.right.clone(), q.right.clone())
    }
}
