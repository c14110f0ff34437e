//! Depth-first search that passes down the maximum of the path.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn good_nodes(root: Tree) -> i32 {
        count_good(&root, i32::MIN)
    }
}

fn count_good(tree: &Tree, highest: i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let highest = highest.max(node.val);
    i32::from(node.val == highest) + count_good(&node.left, highest) + count_good(&node.right, highest)
}
