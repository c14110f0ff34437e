//! Keep the heads of the lists in a min-heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let entry = |index: usize, list: &Option<Box<ListNode>>| list.as_ref().map(|head| Reverse((head.val, index)));
        let mut heads: BinaryHeap<_> =
            lists.iter().enumerate().filter_map(|(index, list)| entry(index, list)).collect();
        let mut merged = None;
        let mut end = &mut merged;
        while let Some(Reverse((_, index))) = heads.pop() {
            let mut node = lists[index].take()?;
            lists[index] = node.next.take();
            heads.extend(entry(index, &lists[index]));
            end = &mut end.insert(node).next;
        }
        merged
    }
}
