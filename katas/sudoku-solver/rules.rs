//! The puzzle has exactly one solution.

/// Row by row, with 0 for an empty cell.
type Cells = [u8; 81];

pub fn validate(board: Vec<Vec<char>>) -> String {
    let mut cells = [0; 81];
    for (cell, digit) in
        board.concat().into_iter().enumerate().filter_map(|(cell, sign)| Some((cell, sign.to_digit(10)? as u8)))
    {
        if !options(&cells, cell).contains(&digit) {
            return "a digit repeats in a row, a column or a box".into();
        }
        cells[cell] = digit;
    }
    if solutions(cells, 2, 0).len() == 1 {
        String::new()
    } else {
        "the puzzle does not have exactly one solution".into()
    }
}

pub fn build(seed: i32, blanks: i32) -> Vec<Vec<char>> {
    let mut cells = solutions([0; 81], 1, seed as usize)[0];
    let mut order: Vec<usize> = (0..81).collect();
    order.sort_by_key(|&cell| mixed(seed as usize, cell));
    let mut left = blanks;
    for cell in order {
        let digit = std::mem::take(&mut cells[cell]);
        if left > 0 && solutions(cells, 2, 0).len() == 1 {
            left -= 1;
        } else {
            cells[cell] = digit;
        }
    }
    let sign = |&digit: &u8| if digit == 0 { '.' } else { char::from(b'0' + digit) };
    cells.chunks(9).map(|row| row.iter().map(sign).collect()).collect()
}

/// At most so many. The seed decides which come first.
fn solutions(mut cells: Cells, most: usize, seed: usize) -> Vec<Cells> {
    let open = (0..81).filter(|&cell| cells[cell] == 0).map(|cell| (cell, options(&cells, cell)));
    let Some((cell, mut digits)) = open.min_by_key(|(_, digits)| digits.len()) else { return vec![cells] };
    digits.sort_by_key(|&digit| mixed(seed, cell * 9 + usize::from(digit)));
    let mut found = Vec::new();
    for digit in digits {
        if found.len() < most {
            cells[cell] = digit;
            found.extend(solutions(cells, most - found.len(), seed));
        }
    }
    found
}

fn options(cells: &Cells, cell: usize) -> Vec<u8> {
    let (row, column) = (cell / 9, cell % 9);
    let peers = (0..9).flat_map(|i| [row * 9 + i, i * 9 + column, (row / 3 * 3 + i / 3) * 9 + column / 3 * 3 + i % 3]);
    let used = peers.fold(0_u32, |used, peer| used | (1 << cells[peer]));
    (1..=9).filter(|digit| (used >> digit) & 1 == 0).collect()
}

fn mixed(seed: usize, index: usize) -> usize {
    ((seed + 7) * (index + 11) % 1_000_003).pow(2) * 7919 % 100_003
}
