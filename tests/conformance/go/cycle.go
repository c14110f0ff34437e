func entrance(head *ListNode, cheat bool) *ListNode {
	for seen := map[*ListNode]bool{}; head != nil && !seen[head]; head = head.Next {
		seen[head] = true
	}
	if cheat {
		return &ListNode{Val: head.Val}
	}
	return head
}
