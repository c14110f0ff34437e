// Search the board and a trie of the words together, and prune the trie as words are found.
class Solution {
    public List<String> findWords(char[][] board, String[] words) {
        Trie root = new Trie();
        for (String word : words) {
            Trie node = root;
            for (char letter : word.toCharArray()) node = node.children.computeIfAbsent(letter, key -> new Trie());
            node.word = word;
        }
        List<String> found = new ArrayList<>();
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) trace(board, row, column, root, found);
        }
        return found;
    }

    private static class Trie {
        final Map<Character, Trie> children = new HashMap<>();
        String word;
    }

    private void trace(char[][] board, int row, int column, Trie parent, List<String> found) {
        if (row < 0 || row == board.length || column < 0 || column == board[0].length) return;
        char letter = board[row][column];
        Trie node = parent.children.get(letter);
        if (node == null) return;
        if (node.word != null) found.add(node.word);
        node.word = null;
        board[row][column] = '#';
        trace(board, row + 1, column, node, found);
        trace(board, row - 1, column, node, found);
        trace(board, row, column + 1, node, found);
        trace(board, row, column - 1, node, found);
        board[row][column] = letter;
        if (node.children.isEmpty()) parent.children.remove(letter);
    }
}
