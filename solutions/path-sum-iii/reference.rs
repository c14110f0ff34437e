//! Count the prefix sums on the path from the root, in a hash map.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn path_sum(root: Tree, target_sum: i32) -> i32 {
        paths(&root, 0, target_sum.into(), &mut HashMap::from([(0, 1)]))
    }
}

fn paths(tree: &Tree, above: i64, target: i64, prefixes: &mut HashMap<i64, i32>) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let total = above + i64::from(node.val);
    let ending_here = prefixes.get(&(total - target)).copied().unwrap_or(0);
    *prefixes.entry(total).or_insert(0) += 1;
    let below = paths(&node.left, total, target, prefixes) + paths(&node.right, total, target, prefixes);
    *prefixes.entry(total).or_insert(0) -= 1;
    ending_here + below
}
