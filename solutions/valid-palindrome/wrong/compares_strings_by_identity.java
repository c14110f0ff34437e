// expect wrong-answer: compares the text and its reverse with `==` instead of `equals`.

class Solution {
    public boolean isPalindrome(String s) {
        String kept = s.toLowerCase().replaceAll("[^a-z0-9]", "");
        return kept == new StringBuilder(kept).reverse().toString();
    }
}
