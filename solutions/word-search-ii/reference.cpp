// Search the board and a trie of the words together, and prune the trie as words are found.
class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        Trie root;
        for (const string& word : words) {
            Trie* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter];
                if (!child) child = make_unique<Trie>();
                node = child.get();
            }
            node->word = &word;
        }
        vector<string> found;
        for (int row = 0; row < int(board.size()); ++row) {
            for (int column = 0; column < int(board[0].size()); ++column) trace(board, row, column, root, found);
        }
        return found;
    }

private:
    struct Trie {
        map<char, unique_ptr<Trie>> children;
        const string* word = nullptr;
    };

    void trace(vector<vector<char>>& board, int row, int column, Trie& parent, vector<string>& found) {
        if (row < 0 || row == int(board.size()) || column < 0 || column == int(board[0].size())) return;
        char letter = board[row][column];
        auto entry = parent.children.find(letter);
        if (entry == parent.children.end()) return;
        Trie& node = *entry->second;
        if (node.word) found.push_back(*node.word);
        node.word = nullptr;
        board[row][column] = '#';
        trace(board, row + 1, column, node, found);
        trace(board, row - 1, column, node, found);
        trace(board, row, column + 1, node, found);
        trace(board, row, column - 1, node, found);
        board[row][column] = letter;
        if (node.children.empty()) parent.children.erase(entry);
    }
};
