// Move the nodes one by one to the front of a new list.
class Solution {
    public ListNode reverseList(ListNode head) {
        ListNode reversed = null;
        while (head != null) {
            ListNode rest = head.next;
            head.next = reversed;
            reversed = head;
            head = rest;
        }
        return reversed;
    }
}
