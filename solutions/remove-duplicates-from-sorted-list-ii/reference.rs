//! From the last node that stays, skip each whole run of equal values.

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn delete_duplicates(mut head: List) -> List {
        let (mut unique, mut previous) = (None, None);
        let mut end = &mut unique;
        while let Some(mut node) = head {
            head = node.next.take();
            let value = Some(node.val);
            if value != previous && value != head.as_ref().map(|next| next.val) {
                end = &mut end.insert(node).next;
            }
            previous = value;
        }
        unique
    }
}
