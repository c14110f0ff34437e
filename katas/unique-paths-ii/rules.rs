//! The paths from either corner to any cell fit in 32 bits. A built grid is free but for a few obstacles.

pub fn validate(obstacle_grid: Vec<Vec<i32>>) -> String {
    let (width, mut cells) = (obstacle_grid[0].len(), obstacle_grid.concat());
    for _ in 0..2 {
        let mut paths = vec![0; width];
        paths[0] = 1;
        for (index, &cell) in cells.iter().enumerate() {
            let column = index % width;
            let from_left = if column == 0 { 0 } else { paths[column - 1] };
            let Some(count) = i32::checked_add(paths[column], from_left) else {
                return "the paths to one cell need more than 32 bits".into();
            };
            paths[column] = if cell == 0 { count } else { 0 };
        }
        cells.reverse();
    }
    String::new()
}

pub fn build(height: i32, width: i32, obstacles: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let mut grid = vec![vec![0; width as usize]; height as usize];
    obstacles.iter().for_each(|cell| grid[cell[0] as usize][cell[1] as usize] = 1);
    grid
}
