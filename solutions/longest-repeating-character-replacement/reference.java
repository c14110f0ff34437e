// Slide a window that needs at most k replacements, and never let it shrink.
class Solution {
    public int characterReplacement(String s, int k) {
        int[] counts = new int[26];
        int start = 0, most = 0;
        for (int end = 0; end < s.length(); end++) {
            most = Math.max(most, ++counts[s.charAt(end) - 'A']);
            if (end + 1 - start > most + k) counts[s.charAt(start++) - 'A']--;
        }
        return s.length() - start;
    }
}
