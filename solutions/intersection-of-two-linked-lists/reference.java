// Each pointer walks through one list, and then through the other.
class Solution {
    public ListNode getIntersectionNode(ListNode headA, ListNode headB) {
        ListNode one = headA;
        ListNode other = headB;
        while (one != other) {
            one = one == null ? headB : one.next;
            other = other == null ? headA : other.next;
        }
        return one;
    }
}
