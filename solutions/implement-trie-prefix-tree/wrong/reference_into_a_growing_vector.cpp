// expect runtime-error: keeps a reference into the vector of nodes while it adds one, which may move them all.

class Trie {
public:
    void insert(string word) {
        int at = 0;
        for (char letter : word) {
            int& child = nodes[at].children[letter - 'a'];
            if (child == 0) {
                child = nodes.size();
                nodes.emplace_back();
            }
            at = child;
        }
        nodes[at].endsWord = true;
    }

    bool search(string word) {
        int at = find(word);
        return at != 0 && nodes[at].endsWord;
    }

    bool startsWith(string prefix) { return find(prefix) != 0; }

private:
    struct Node {
        array<int, 26> children;
        bool endsWord;
    };

    vector<Node> nodes = vector<Node>(1);

    int find(const string& text) {
        int at = 0;
        for (char letter : text) {
            at = nodes[at].children[letter - 'a'];
            if (at == 0) break;
        }
        return at;
    }
};
