// Backtracking from every cell. A cell is blank while the path uses it.
class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        for (int row = 0; row < int(board.size()); ++row) {
            for (int column = 0; column < int(board[0].size()); ++column) {
                if (spells(board, row, column, word, 0)) return true;
            }
        }
        return false;
    }

private:
    bool spells(vector<vector<char>>& board, int row, int column, const string& word, size_t index) {
        if (index == word.size()) return true;
        if (row < 0 || row == int(board.size()) || column < 0 || column == int(board[0].size())) return false;
        if (board[row][column] != word[index]) return false;
        board[row][column] = ' ';
        bool isSpelt =
            spells(board, row + 1, column, word, index + 1) || spells(board, row - 1, column, word, index + 1) ||
            spells(board, row, column + 1, word, index + 1) || spells(board, row, column - 1, word, index + 1);
        board[row][column] = word[index];
        return isSpelt;
    }
};
