//! The matrix is symmetric, with ones on its diagonal.

pub fn validate(is_connected: Vec<Vec<i32>>) -> String {
    let is_legal = |(city, row): (usize, &Vec<i32>)| {
        row[city] == 1 && row.iter().eq(is_connected.iter().map(|other| &other[city]))
    };
    if is_connected.iter().enumerate().all(is_legal) {
        String::new()
    } else {
        "the matrix must be symmetric, with ones on its diagonal".into()
    }
}

pub fn build(n: i32, roads: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let mut matrix: Vec<Vec<i32>> = (0..n).map(|city| (0..n).map(|other| i32::from(city == other)).collect()).collect();
    for road in roads {
        matrix[road[0] as usize][road[1] as usize] = 1;
        matrix[road[1] as usize][road[0] as usize] = 1;
    }
    matrix
}
