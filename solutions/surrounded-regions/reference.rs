//! Mark the regions that reach the edge, and then flip everything else.

impl Solution {
    pub fn solve(board: &mut [Vec<char>]) {
        const SAFE: char = '+';
        let (height, width) = (board.len(), board[0].len());
        let mut waiting: Vec<_> = (0..height).flat_map(|row| [(row, 0), (row, width - 1)]).collect();
        waiting.extend((0..width).flat_map(|column| [(0, column), (height - 1, column)]));
        while let Some((row, column)) = waiting.pop() {
            if row < height && column < width && board[row][column] == 'O' {
                board[row][column] = SAFE;
                waiting.extend([
                    (row + 1, column),
                    (row.wrapping_sub(1), column),
                    (row, column + 1),
                    (row, column.wrapping_sub(1)),
                ]);
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == SAFE { 'O' } else { 'X' };
        }
    }
}
