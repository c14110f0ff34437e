//! A slow pointer is in the middle when a fast one reaches the end.

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn middle_node(head: List) -> List {
        let (mut slow, mut fast) = (&head, &head);
        while let Some(second) = fast.as_ref().and_then(|first| first.next.as_ref()) {
            (slow, fast) = (&slow.as_ref()?.next, &second.next);
        }
        // The list owns its nodes, so the part that is returned is a copy.
        slow.clone()
    }
}
