//! Store each cell's next state in its second bit, and shift all cells at the end.

impl Solution {
    pub fn game_of_life(board: &mut [Vec<i32>]) {
        let (height, width) = (board.len(), board[0].len());
        let around = |index: usize, length: usize| index.saturating_sub(1)..length.min(index + 2);
        for row in 0..height {
            for column in 0..width {
                let block = board[around(row, height)].iter().flat_map(|cells| &cells[around(column, width)]);
                let own = board[row][column] & 1;
                let neighbours = block.map(|cell| cell & 1).sum::<i32>() - own;
                if neighbours == 3 || own == 1 && neighbours == 2 {
                    board[row][column] |= 2;
                }
            }
        }
        board.iter_mut().flatten().for_each(|cell| *cell >>= 1);
    }
}
