// expect wrong-answer: uses an array as the key of a map, where it equals only itself.

class Solution {
    public List<List<String>> groupAnagrams(String[] strs) {
        Map<char[], List<String>> groups = new HashMap<>();
        for (String word : strs) {
            char[] letters = word.toCharArray();
            Arrays.sort(letters);
            groups.computeIfAbsent(letters, key -> new ArrayList<>()).add(word);
        }
        return new ArrayList<>(groups.values());
    }
}
