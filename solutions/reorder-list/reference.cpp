// Cut the list in the middle, reverse the second half, and interleave the halves.
class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode* slow = head;
        for (ListNode* fast = head->next; fast && fast->next; fast = fast->next->next) slow = slow->next;
        ListNode* rest = slow->next;
        ListNode* back = nullptr;
        slow->next = nullptr;
        while (rest) {
            ListNode* node = rest;
            rest = rest->next;
            node->next = back;
            back = node;
        }
        while (back) {
            ListNode* node = back;
            back = back->next;
            node->next = head->next;
            head->next = node;
            head = node->next;
        }
    }
};
