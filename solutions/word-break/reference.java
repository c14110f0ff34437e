// A prefix can be split if it ends in a word, and what comes before that word can be split.
class Solution {
    public boolean wordBreak(String s, List<String> wordDict) {
        boolean[] canSplit = new boolean[s.length() + 1];
        canSplit[0] = true;
        for (int end = 1; end <= s.length(); end++) {
            for (String word : wordDict) {
                int start = end - word.length();
                if (start >= 0 && canSplit[start] && s.startsWith(word, start)) canSplit[end] = true;
            }
        }
        return canSplit[s.length()];
    }
}
