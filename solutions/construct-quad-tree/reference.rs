//! Build the four quarters, and merge them if they are equal leaves.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn construct(grid: Vec<Vec<i32>>) -> Option<Rc<RefCell<Node>>> {
        link(build(&grid, 0, 0, grid.len()))
    }
}

fn build(grid: &[Vec<i32>], top: usize, left: usize, side: usize) -> Node {
    if side == 1 {
        return Node::new(grid[top][left] == 1, true);
    }
    let half = side / 2;
    let corners = [(top, left), (top, left + half), (top + half, left), (top + half, left + half)];
    let quarters = corners.map(|(row, column)| build(grid, row, column, half));
    if quarters.iter().all(|quarter| quarter.is_leaf && quarter.val == quarters[0].val) {
        return Node::new(quarters[0].val, true);
    }
    let [top_left, top_right, bottom_left, bottom_right] = quarters.map(link);
    Node { val: true, is_leaf: false, top_left, top_right, bottom_left, bottom_right }
}

fn link(node: Node) -> Option<Rc<RefCell<Node>>> {
    Some(Rc::new(RefCell::new(node)))
}
