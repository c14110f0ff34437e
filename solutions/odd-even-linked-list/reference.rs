//! Let each node skip its neighbour, and then join the two lists.

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn odd_even_list(mut head: List) -> List {
        let (mut odd, mut even) = (None, None);
        let (mut odd_end, mut even_end, mut is_odd) = (&mut odd, &mut even, true);
        while let Some(mut node) = head {
            head = node.next.take();
            if is_odd {
                odd_end = &mut odd_end.insert(node).next;
            } else {
                even_end = &mut even_end.insert(node).next;
            }
            is_odd = !is_odd;
        }
        *odd_end = even;
        odd
    }
}
