// Each walker goes through one list and then the other. Both reach the shared node, or the end,
// after the same number of steps. O(m + n) time, O(1) space.
class Solution {
public:
    ListNode* getIntersectionNode(ListNode* headA, ListNode* headB) {
        ListNode *one = headA, *other = headB;
        while (one != other) {
            one = one ? one->next : headB;
            other = other ? other->next : headA;
        }
        return one;
    }
};
