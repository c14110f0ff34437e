//! The entrance is an empty cell.

pub fn validate(maze: Vec<Vec<char>>, entrance: Vec<i32>) -> String {
    let cell = maze.get(entrance[0] as usize).and_then(|row| row.get(entrance[1] as usize));
    if cell == Some(&'.') { String::new() } else { "the entrance is not an empty cell of the maze".into() }
}

pub fn build(mut maze: Vec<Vec<char>>, row: i32, column: i32, exits: Vec<i32>) -> (Vec<Vec<char>>, Vec<i32>) {
    let (height, width) = (maze.len(), maze[0].len());
    let cells = (0..height).flat_map(|r| (0..width).map(move |c| (r, c)));
    let edge: Vec<_> = cells.filter(|&(r, c)| r == 0 || r == height - 1 || c == 0 || c == width - 1).collect();
    for exit in exits {
        for (index, &(r, c)) in edge.iter().enumerate() {
            maze[r][c] = if index == exit as usize % edge.len() { '.' } else { '+' };
        }
    }
    maze[row as usize][column as usize] = '.';
    (maze, vec![row, column])
}
