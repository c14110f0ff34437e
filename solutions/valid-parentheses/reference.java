// Keep a stack of the closing brackets that are still expected.
class Solution {
    public boolean isValid(String s) {
        Deque<Character> expected = new ArrayDeque<>();
        for (char bracket : s.toCharArray()) {
            int kind = "([{".indexOf(bracket);
            if (kind >= 0) {
                expected.push(")]}".charAt(kind));
            } else if (expected.isEmpty() || expected.pop() != bracket) {
                return false;
            }
        }
        return expected.isEmpty();
    }
}
