//! Backtracking from every cell. A cell is blank while the path uses it.

impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let word: Vec<char> = word.chars().collect();
        let width = board[0].len();
        (0..board.len() * width).any(|cell| spells(&mut board, cell / width, cell % width, &word))
    }
}

fn spells(board: &mut [Vec<char>], row: usize, column: usize, word: &[char]) -> bool {
    if board.get(row).and_then(|letters| letters.get(column)) != Some(&word[0]) {
        return false;
    }
    board[row][column] = ' ';
    let steps = [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))];
    let is_spelt = word.len() == 1 || steps.into_iter().any(|(row, column)| spells(board, row, column, &word[1..]));
    board[row][column] = word[0];
    is_spelt
}
