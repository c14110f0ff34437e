//! Keep the node before each pair, and change three pointers.

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn swap_pairs(mut head: List) -> List {
        let mut link = &mut head;
        while link.as_ref().is_some_and(|first| first.next.is_some()) {
            let mut first = link.take()?;
            let mut second = first.next.take()?;
            first.next = second.next.take();
            link = &mut link.insert(second).next.insert(first).next;
        }
        head
    }
}
