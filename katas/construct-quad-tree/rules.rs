fn validate(grid: Vec<Vec<i32>>) -> String {
    if grid.len().is_power_of_two() { String::new() } else { "the side must be a power of two".into() }
}

/// Each row of `squares` has a cell, and the level of the square around it that is flipped.
fn build(depth: u32, squares: Vec<[usize; 3]>) -> Vec<Vec<i32>> {
    let mut grid = vec![vec![0; 1 << depth]; 1 << depth];
    for [row, column, level] in squares {
        for line in &mut grid[row >> level << level..][..1 << level] {
            line[column >> level << level..][..1 << level].iter_mut().for_each(|cell| *cell ^= 1);
        }
    }
    grid
}
