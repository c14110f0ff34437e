// Each walker goes through one list and then the other. Both reach the shared node, or the end,
// after the same number of steps. O(m + n) time, O(1) space.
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
