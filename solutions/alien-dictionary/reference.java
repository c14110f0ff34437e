// Adjacent words order one pair of letters. Sort the letters topologically by those pairs.
class Solution {
    public String alienOrder(String[] words) {
        Map<Character, List<Character>> later = new HashMap<>();
        for (char letter : String.join("", words).toCharArray()) later.putIfAbsent(letter, new ArrayList<>());
        int[] waitsFor = new int[128];
        for (int i = 1; i < words.length; i++) {
            char[] word = words[i - 1].toCharArray(), nextWord = words[i].toCharArray();
            int place = Arrays.mismatch(word, nextWord);
            if (place == -1 || place == word.length) continue;
            if (place == nextWord.length) return "";
            later.get(word[place]).add(nextWord[place]);
            waitsFor[nextWord[place]]++;
        }
        StringBuilder order = new StringBuilder();
        for (char letter : later.keySet()) {
            if (waitsFor[letter] == 0) order.append(letter);
        }
        for (int i = 0; i < order.length(); i++) {
            for (char other : later.get(order.charAt(i))) {
                if (--waitsFor[other] == 0) order.append(other);
            }
        }
        return order.length() == later.size() ? order.toString() : "";
    }
}
