//! There is exactly one start.

pub fn validate(grid: Vec<Vec<char>>) -> String {
    let starts = grid.iter().flatten().filter(|&&cell| cell == '*').count();
    if starts == 1 { String::new() } else { format!("{starts} cells are \"*\"; exactly one must be") }
}

pub fn build(mut cells: Vec<Vec<char>>, food: Vec<i32>, start: i32) -> Vec<Vec<char>> {
    let (width, size) = (cells[0].len(), cells.len() * cells[0].len());
    let places = food.into_iter().map(|place| (size - 1 - place as usize % size, '#'));
    for (place, cell) in places.chain([(start as usize, '*')]) {
        cells[place / width][place % width] = cell;
    }
    cells
}
