//! The land is one island without lakes.

pub fn validate(grid: Vec<Vec<i32>>) -> String {
    if build(grid.clone()) == grid { String::new() } else { "the land is not one island without lakes".into() }
}

pub fn build(grid: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    // A border of water joins all the outside.
    let (height, width) = (grid.len() + 2, grid[0].len() + 2);
    let mut land = vec![false; height * width];
    for (row, cells) in grid.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            land[(row + 1) * width + column + 1] = cell == 1;
        }
    }
    let island = (0..land.len()).map(|start| flood(&mut land, width, start)).max_by_key(Vec::len).unwrap_or_default();
    let mut water = vec![true; height * width];
    island.into_iter().for_each(|cell| water[cell] = false);
    let mut cells = vec![1; height * width];
    flood(&mut water, width, 0).into_iter().for_each(|cell| cells[cell] = 0);
    cells.chunks(width).skip(1).take(height - 2).map(|row| row[1..width - 1].to_vec()).collect()
}

/// Clears the open cells that are joined to `start`, and returns them.
fn flood(open: &mut [bool], width: usize, start: usize) -> Vec<usize> {
    let (mut found, mut stack) = (Vec::new(), vec![start]);
    while let Some(cell) = stack.pop() {
        if open.get_mut(cell).is_some_and(std::mem::take) {
            found.push(cell);
            stack.extend([cell + 1, cell + width, cell.wrapping_sub(1), cell.wrapping_sub(width)]);
        }
    }
    found
}
