//! Deal the nodes into two lists, and join them.

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn partition(mut head: List, x: i32) -> List {
        let (mut low, mut high) = (None, None);
        let (mut low_end, mut high_end) = (&mut low, &mut high);
        while let Some(mut node) = head {
            head = node.next.take();
            if node.val < x {
                low_end = &mut low_end.insert(node).next;
            } else {
                high_end = &mut high_end.insert(node).next;
            }
        }
        *low_end = high;
        low
    }
}
