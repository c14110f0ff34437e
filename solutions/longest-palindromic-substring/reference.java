// Expand around each centre while the two ends match.
class Solution {
    public String longestPalindrome(String s) {
        int bestStart = 0, bestEnd = 0;
        for (int centre = 0; centre < s.length(); centre++) {
            for (int width = 0; width <= 1; width++) {
                int start = centre, end = centre + width;
                while (start > 0 && end < s.length() && s.charAt(start - 1) == s.charAt(end)) {
                    start--;
                    end++;
                }
                if (end - start > bestEnd - bestStart) {
                    bestStart = start;
                    bestEnd = end;
                }
            }
        }
        return s.substring(bestStart, bestEnd);
    }
}
