// Keep the words in a trie. A letter of the pattern leads to one child, and a dot to all of them.
class WordDictionary {
    private final WordDictionary[] children = new WordDictionary[26];
    private boolean endsWord;

    public void addWord(String word) {
        WordDictionary node = this;
        for (char letter : word.toCharArray()) {
            if (node.children[letter - 'a'] == null) node.children[letter - 'a'] = new WordDictionary();
            node = node.children[letter - 'a'];
        }
        node.endsWord = true;
    }

    public boolean search(String word) {
        return matches(this, word, 0);
    }

    private static boolean matches(WordDictionary node, String pattern, int index) {
        if (node == null) return false;
        if (index == pattern.length()) return node.endsWord;
        char letter = pattern.charAt(index);
        if (letter != '.') return matches(node.children[letter - 'a'], pattern, index + 1);
        for (WordDictionary child : node.children) {
            if (matches(child, pattern, index + 1)) return true;
        }
        return false;
    }
}
