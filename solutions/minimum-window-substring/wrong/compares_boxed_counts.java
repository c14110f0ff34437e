// expect wrong-answer: compares two boxed counts with `==`, which is false for equal Integers above 127.

class Solution {
    public String minWindow(String s, String t) {
        Map<Character, Integer> needed = new HashMap<>(), held = new HashMap<>();
        for (char letter : t.toCharArray()) needed.merge(letter, 1, Integer::sum);
        int complete = 0, start = 0, bestStart = 0, bestLength = 0;
        for (int end = 0; end < s.length(); end++) {
            char added = s.charAt(end);
            held.merge(added, 1, Integer::sum);
            if (held.get(added) == needed.get(added)) complete++;
            while (complete == needed.size()) {
                if (bestLength == 0 || end - start + 1 < bestLength) {
                    bestStart = start;
                    bestLength = end - start + 1;
                }
                char dropped = s.charAt(start++);
                if (held.merge(dropped, -1, Integer::sum) < needed.getOrDefault(dropped, 0)) complete--;
            }
        }
        return s.substring(bestStart, bestStart + bestLength);
    }
}
