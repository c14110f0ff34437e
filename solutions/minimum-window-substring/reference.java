// Widen a window until nothing is missing, then drop spare letters from its left.
class Solution {
    public String minWindow(String s, String t) {
        int[] needed = new int[128];
        for (char letter : t.toCharArray()) needed[letter]++;
        int missing = t.length(), start = 0, bestStart = 0, bestLength = s.length() + 1;
        for (int end = 0; end < s.length(); end++) {
            if (needed[s.charAt(end)]-- > 0) missing--;
            if (missing > 0) continue;
            while (needed[s.charAt(start)] < 0) needed[s.charAt(start++)]++;
            if (end + 1 - start < bestLength) {
                bestStart = start;
                bestLength = end + 1 - start;
            }
        }
        return missing == 0 ? s.substring(bestStart, bestStart + bestLength) : "";
    }
}
