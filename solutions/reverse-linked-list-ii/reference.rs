//! Move each later node of the part to the part's front.

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn reverse_between(mut head: List, left: i32, right: i32) -> List {
        let mut link = &mut head;
        for _ in 1..left {
            link = &mut link.as_mut()?.next;
        }
        let mut rest = link.take();
        for _ in left..=right {
            let mut moved = rest?;
            rest = moved.next;
            moved.next = link.take();
            *link = Some(moved);
        }
        for _ in left..=right {
            link = &mut link.as_mut()?.next;
        }
        *link = rest;
        head
    }
}
