// Keep the words in a trie. A letter of the pattern leads to one child, and a dot to all of them.
class WordDictionary {
public:
    void addWord(string word) {
        WordDictionary* node = this;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<WordDictionary>();
            node = child.get();
        }
        node->endsWord = true;
    }

    bool search(string word) { return matches(word, 0); }

private:
    array<unique_ptr<WordDictionary>, 26> children;
    bool endsWord = false;

    bool matches(const string& pattern, size_t index) {
        if (index == pattern.size()) return endsWord;
        auto goesOn = [&](auto& child) { return child && child->matches(pattern, index + 1); };
        if (pattern[index] == '.') return any_of(children.begin(), children.end(), goesOn);
        return goesOn(children[pattern[index] - 'a']);
    }
};
