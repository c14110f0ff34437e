//! An inorder traversal that is paused between values, with its stack as the state.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct BSTIterator {
    waiting: Vec<Rc<RefCell<TreeNode>>>,
}

impl BSTIterator {
    fn new(root: Tree) -> Self {
        BSTIterator { waiting: left_edge(root).collect() }
    }

    fn next(&mut self) -> i32 {
        let node = self.waiting.pop().expect("a value is left");
        let node = node.borrow();
        self.waiting.extend(left_edge(node.right.clone()));
        node.val
    }

    fn has_next(&self) -> bool {
        !self.waiting.is_empty()
    }
}

fn left_edge(tree: Tree) -> impl Iterator<Item = Rc<RefCell<TreeNode>>> {
    successors(tree, |node| node.borrow().left.clone())
}
