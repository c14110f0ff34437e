// expect wrong-answer: compares two boxed counts with `!=`, which is true for equal Integers above 127.

class Solution {
    public boolean isAnagram(String s, String t) {
        if (s.length() != t.length()) return false;
        Map<Character, Integer> inS = new HashMap<>(), inT = new HashMap<>();
        for (char letter : s.toCharArray()) inS.merge(letter, 1, Integer::sum);
        for (char letter : t.toCharArray()) inT.merge(letter, 1, Integer::sum);
        for (char letter : inS.keySet()) {
            if (inS.get(letter) != inT.get(letter)) return false;
        }
        return true;
    }
}
