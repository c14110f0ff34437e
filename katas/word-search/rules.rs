//! On a board of one letter, every plain search takes seconds. One written case goes there; drawn words stop short of it.

const MOST_WALKS: usize = 5000;

pub fn build(board: Vec<Vec<char>>, word: String, is_traced: bool) -> (Vec<Vec<char>>, String) {
    let (board, word) = if is_traced { traced(&board, &word) } else { (board, word) };
    let width = board[0].len();
    let letters = board.concat();
    let is_next_to =
        |one: usize, other: usize| (one / width).abs_diff(other / width) + (one % width).abs_diff(other % width) == 1;
    // Each walk is its last cell and a bit for every cell that it has used.
    let mut walks: Vec<(Option<usize>, u64)> = vec![(None, 0)];
    let mut kept = String::new();
    for letter in word.chars() {
        kept.push(letter);
        let cells: Vec<usize> = (0..letters.len()).filter(|&cell| letters[cell] == letter).collect();
        let steps = walks.iter().flat_map(|&(last, used)| cells.iter().map(move |&cell| (last, used, cell)));
        let free =
            steps.filter(|&(last, used, cell)| used >> cell & 1 == 0 && last.is_none_or(|last| is_next_to(last, cell)));
        walks = free.map(|(_, used, cell)| (Some(cell), used | 1 << cell)).collect();
        if walks.len() > MOST_WALKS {
            kept.pop();
            kept.extend(word.chars().last());
            break;
        }
    }
    (board, kept)
}

/// A board of two letters and a word that coils over it, so that wrong walks cross the right one.
/// The letters of `turns` choose the steps.
fn traced(board: &[Vec<char>], turns: &str) -> (Vec<Vec<char>>, String) {
    let plain = |&letter: &char| if letter as u32 % 4 == 2 { 'b' } else { 'a' };
    let mut board: Vec<Vec<char>> = board.iter().map(|row| row.iter().map(plain).collect()).collect();
    let cells: Vec<(usize, usize)> =
        (0..board.len()).flat_map(|row| (0..board[0].len()).map(move |column| (row, column))).collect();
    let distance = |one: (usize, usize), other: (usize, usize)| one.0.abs_diff(other.0) + one.1.abs_diff(other.1);
    let mut walk: Vec<(usize, usize)> = Vec::new();
    for turn in turns.bytes() {
        let is_step = |cell: &(usize, usize)| {
            !walk.contains(cell)
                && walk.last().is_none_or(|&last| distance(last, *cell) == 1 && distance(walk[0], *cell) <= 3)
        };
        let steps: Vec<_> = cells.iter().copied().filter(is_step).collect();
        walk.extend(steps.iter().cycle().nth(turn.into()));
    }
    // The last letter appears once on the board, so few other walks spell the word.
    let (row, column) = walk[walk.len() - 1];
    board[row][column] = 'c';
    let word = walk.iter().map(|&(row, column)| board[row][column]).collect();
    (board, word)
}
