// One walker starts n nodes ahead of another. When it stands on the last node, the other stands just before the one
// to remove. O(length) time in one pass, O(1) space.
class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        ListNode dummy(0, head);
        ListNode* before = &dummy;
        ListNode* ahead = &dummy;
        for (int i = 0; i < n; ++i) ahead = ahead->next;
        for (; ahead->next; ahead = ahead->next) before = before->next;
        before->next = before->next->next;
        return dummy.next;
    }
};
