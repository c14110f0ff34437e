// Each pointer walks through one list, and then through the other.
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
