//! Add digit by digit, with a carry.

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn add_two_numbers(mut l1: List, mut l2: List) -> List {
        let (mut sum, mut carry) = (None, 0);
        let mut end = &mut sum;
        while l1.is_some() || l2.is_some() || carry > 0 {
            let mut total = carry;
            for list in [&mut l1, &mut l2] {
                if let Some(node) = list.take() {
                    total += node.val;
                    *list = node.next;
                }
            }
            carry = total / 10;
            end = &mut end.insert(Box::new(ListNode::new(total % 10))).next;
        }
        sum
    }
}
