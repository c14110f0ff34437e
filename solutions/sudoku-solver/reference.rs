//! Backtracking, always at the empty cell with the fewest possible digits.

impl Solution {
    pub fn solve_sudoku(board: &mut [Vec<char>]) {
        let (mut used, mut empty) = ([0; 27], Vec::new());
        for cell in 0..81 {
            match board[cell / 9][cell % 9].to_digit(10) {
                Some(digit) => toggle(&mut used, cell, digit),
                None => empty.push(cell),
            }
        }
        solve(board, &mut used, &empty);
    }
}

/// The digits in each row, column and box, as bits.
type Used = [u32; 27];

fn solve(board: &mut [Vec<char>], used: &mut Used, empty: &[usize]) -> bool {
    let Some(&cell) = empty.iter().max_by_key(|&&cell| taken(used, cell).count_ones()) else { return true };
    let (rest, taken) = (Vec::from_iter(empty.iter().copied().filter(|&other| other != cell)), taken(used, cell));
    for digit in (1..=9).filter(|digit| (taken >> digit) & 1 == 0) {
        board[cell / 9][cell % 9] = char::from(b'0' + digit as u8);
        toggle(used, cell, digit);
        if solve(board, used, &rest) {
            return true;
        }
        toggle(used, cell, digit);
    }
    false
}

fn taken(used: &Used, cell: usize) -> u32 {
    units(cell).into_iter().fold(0, |digits, unit| digits | used[unit])
}

fn toggle(used: &mut Used, cell: usize, digit: u32) {
    units(cell).into_iter().for_each(|unit| used[unit] ^= 1 << digit);
}

fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}
