//! Boards without a conflict, or with the conflicts of one more digit.

pub fn build(digits: Vec<Vec<i32>>, extras: Vec<Vec<i32>>) -> Vec<Vec<char>> {
    let mut board = vec![vec!['.'; 9]; 9];
    for (index, entry) in digits.iter().chain(&extras).enumerate() {
        let (row, column, digit) = (entry[0] as usize, entry[1] as usize, char::from(b'0' + entry[2] as u8));
        let peers = |i: usize| [board[row][i], board[i][column], board[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3]];
        if index >= digits.len() || (0..9).all(|i| !peers(i).contains(&digit)) {
            board[row][column] = digit;
        }
    }
    board
}
