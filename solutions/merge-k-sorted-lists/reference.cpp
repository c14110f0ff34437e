// Keep the heads of the lists in a min-heap.
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        auto isLater = [](ListNode* one, ListNode* other) { return one->val > other->val; };
        priority_queue<ListNode*, vector<ListNode*>, decltype(isLater)> heads(isLater);
        for (ListNode* head : lists) {
            if (head) heads.push(head);
        }
        ListNode dummy;
        for (ListNode* tail = &dummy; !heads.empty();) {
            tail->next = heads.top();
            heads.pop();
            tail = tail->next;
            if (tail->next) heads.push(tail->next);
        }
        return dummy.next;
    }
};
