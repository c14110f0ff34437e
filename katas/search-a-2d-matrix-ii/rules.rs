//! The columns are sorted too.

pub fn validate(matrix: Vec<Vec<i32>>, _target: i32) -> String {
    let is_sorted = matrix.windows(2).all(|rows| rows[0].iter().zip(&rows[1]).all(|(above, below)| above <= below));
    if is_sorted { String::new() } else { "a column is not sorted".into() }
}

pub fn build(mut matrix: Vec<Vec<i32>>, target: i32) -> (Vec<Vec<i32>>, i32) {
    for column in 0..matrix[0].len() {
        let mut values: Vec<i32> = matrix.iter().map(|row| row[column]).collect();
        values.sort_unstable();
        matrix.iter_mut().zip(values).for_each(|(row, value)| row[column] = value);
    }
    (matrix, target)
}
