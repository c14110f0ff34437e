// Backtracking from every cell. A cell is blank while the path uses it.
class Solution {
    public boolean exist(char[][] board, String word) {
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) {
                if (spells(board, row, column, word, 0)) return true;
            }
        }
        return false;
    }

    private boolean spells(char[][] board, int row, int column, String word, int index) {
        if (index == word.length()) return true;
        if (row < 0 || row == board.length || column < 0 || column == board[0].length) return false;
        if (board[row][column] != word.charAt(index)) return false;
        board[row][column] = ' ';
        boolean isSpelt = spells(board, row + 1, column, word, index + 1)
                || spells(board, row - 1, column, word, index + 1) || spells(board, row, column + 1, word, index + 1)
                || spells(board, row, column - 1, word, index + 1);
        board[row][column] = word.charAt(index);
        return isSpelt;
    }
}
