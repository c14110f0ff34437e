//! Each cell is a wall, a gate or an empty room.

pub fn validate(rooms: Vec<Vec<i32>>) -> String {
    match rooms.concat().into_iter().find(|cell| ![-1, 0, i32::MAX].contains(cell)) {
        Some(cell) => format!("{cell} is not -1, 0 or {}", i32::MAX),
        None => String::new(),
    }
}

/// An open grid has few walls, and a gate at its first cell.
pub fn build(mut cells: Vec<Vec<i32>>, is_open: bool) -> Vec<Vec<i32>> {
    let highest_wall = if is_open { 1 } else { 3 };
    for cell in cells.iter_mut().flatten() {
        *cell = match *cell {
            0 => 0,
            low if low <= highest_wall => -1,
            _ => i32::MAX,
        };
    }
    if is_open {
        cells[0][0] = 0;
    }
    cells
}
