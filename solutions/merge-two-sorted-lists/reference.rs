//! Always append the smaller of the two heads.

impl Solution {
    pub fn merge_two_lists(
        mut list1: Option<Box<ListNode>>,
        mut list2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut merged = None;
        let mut end = &mut merged;
        while let (Some(one), Some(other)) = (&list1, &list2) {
            let smaller = if one.val <= other.val { &mut list1 } else { &mut list2 };
            let mut node = smaller.take()?;
            *smaller = node.next.take();
            end = &mut end.insert(node).next;
        }
        *end = list1.or(list2);
        merged
    }
}
