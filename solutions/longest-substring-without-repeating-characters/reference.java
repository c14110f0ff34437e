// Slide a window, and move its start past the last copy of each new character.
class Solution {
    public int lengthOfLongestSubstring(String s) {
        int[] afterLast = new int[128];
        int start = 0, end = 0, longest = 0;
        for (char character : s.toCharArray()) {
            start = Math.max(start, afterLast[character]);
            afterLast[character] = ++end;
            longest = Math.max(longest, end - start);
        }
        return longest;
    }
}
