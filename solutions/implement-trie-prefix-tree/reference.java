// A node stands for a prefix, and has a child for each letter that can follow it.
class Trie {
    private final Trie[] children = new Trie[26];
    private boolean endsWord;

    public void insert(String word) {
        Trie node = this;
        for (char letter : word.toCharArray()) {
            if (node.children[letter - 'a'] == null) node.children[letter - 'a'] = new Trie();
            node = node.children[letter - 'a'];
        }
        node.endsWord = true;
    }

    public boolean search(String word) {
        Trie node = follow(word);
        return node != null && node.endsWord;
    }

    public boolean startsWith(String prefix) {
        return follow(prefix) != null;
    }

    private Trie follow(String letters) {
        Trie node = this;
        for (int i = 0; node != null && i < letters.length(); i++) node = node.children[letters.charAt(i) - 'a'];
        return node;
    }
}
