//! Walk the list, and link a new node in after each node that has a next one.

type List = Option<Box<ListNode>>;

impl Solution {
    pub fn insert_greatest_common_divisors(mut head: List) -> List {
        let mut node = head.as_mut()?;
        while let Some(following) = node.next.take() {
            let between = node.next.insert(Box::new(ListNode::new(gcd(node.val, following.val))));
            node = between.next.insert(following);
        }
        head
    }
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
