// A node stands for a prefix, and has a child for each letter that can follow it.
class Trie {
public:
    void insert(string word) {
        Trie* node = this;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<Trie>();
            node = child.get();
        }
        node->endsWord = true;
    }

    bool search(string word) {
        Trie* node = follow(word);
        return node && node->endsWord;
    }

    bool startsWith(string prefix) { return follow(prefix) != nullptr; }

private:
    array<unique_ptr<Trie>, 26> children;
    bool endsWord = false;

    Trie* follow(const string& letters) {
        Trie* node = this;
        for (size_t i = 0; node && i < letters.size(); ++i) node = node->children[letters[i] - 'a'].get();
        return node;
    }
};
