// Expand around each centre. Every step outwards is one more palindrome.
class Solution {
    public int countSubstrings(String s) {
        int total = 0;
        for (int centre = 0; centre < s.length(); centre++) {
            for (int gap = 0; gap <= 1; gap++) {
                for (int left = centre, right = centre + gap; left >= 0 && right < s.length(); left--, right++) {
                    if (s.charAt(left) != s.charAt(right)) break;
                    total++;
                }
            }
        }
        return total;
    }
}
