// Cut the list in the middle, reverse the second half, and interleave the halves.
class Solution {
    public void reorderList(ListNode head) {
        ListNode slow = head;
        for (ListNode fast = head.next; fast != null && fast.next != null; fast = fast.next.next) slow = slow.next;
        ListNode rest = slow.next, back = null;
        slow.next = null;
        while (rest != null) {
            ListNode node = rest;
            rest = rest.next;
            node.next = back;
            back = node;
        }
        while (back != null) {
            ListNode node = back;
            back = back.next;
            node.next = head.next;
            head.next = node;
            head = node.next;
        }
    }
}
