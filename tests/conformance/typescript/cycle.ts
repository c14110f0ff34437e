function entrance(head: ListNode | null, cheat: boolean) {
    for (const seen = new Set<ListNode>(); head && !seen.has(head); head = head.next) seen.add(head);
    return cheat ? new ListNode(head.val) : head;
}
