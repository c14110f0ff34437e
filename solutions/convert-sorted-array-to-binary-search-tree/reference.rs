//! Make the middle number the root, and build each half in the same way.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn sorted_array_to_bst(nums: Vec<i32>) -> Tree {
        build(&nums)
    }
}

fn build(nums: &[i32]) -> Tree {
    let middle = nums.len() / 2;
    let val = *nums.get(middle)?;
    Some(Rc::new(RefCell::new(TreeNode { val, left: build(&nums[..middle]), right: build(&nums[middle + 1..]) })))
}
