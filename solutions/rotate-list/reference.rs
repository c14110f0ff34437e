//! Close the list into a ring, and cut it after the new last node.

use std::iter::successors;

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn rotate_right(mut head: List, k: i32) -> List {
        // Owned nodes cannot form a ring, so this cuts first and joins afterwards.
        let length = successors(head.as_deref(), |node| node.next.as_deref()).count();
        let moved = (k as usize).checked_rem(length)?;
        let mut rotated = link_after(&mut head, length - moved)?.take();
        *link_after(&mut rotated, moved)? = head;
        rotated
    }
}

fn link_after(list: &mut List, nodes: usize) -> Option<&mut List> {
    (0..nodes).try_fold(list, |link, _| Some(&mut link.as_mut()?.next))
}
