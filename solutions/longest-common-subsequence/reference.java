// Fill a table of the answers for all pairs of prefixes, one row at a time.
class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int[] above = new int[text2.length() + 1];
        for (char one : text1.toCharArray()) {
            int[] row = new int[above.length];
            for (int j = 0; j < text2.length(); j++) {
                row[j + 1] = one == text2.charAt(j) ? above[j] + 1 : Math.max(above[j + 1], row[j]);
            }
            above = row;
        }
        return above[text2.length()];
    }
}
