//! Cut the list in the middle, reverse the second half, and interleave the halves.

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn reorder_list(head: &mut List) {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut back = reversed(split_off(head, length.div_ceil(2)));
        let mut front = head.as_mut();
        while let (Some(node), Some(mut guest)) = (front, back) {
            back = guest.next;
            guest.next = node.next.take();
            front = node.next.insert(guest).next.as_mut();
        }
    }
}

fn split_off(mut link: &mut List, kept: usize) -> List {
    for _ in 0..kept {
        link = &mut link.as_mut()?.next;
    }
    link.take()
}

fn reversed(mut list: List) -> List {
    let mut reversed = None;
    while let Some(mut node) = list {
        list = node.next;
        node.next = reversed;
        reversed = Some(node);
    }
    reversed
}
