//! Each row is one longer than the row before it.

pub fn validate(triangle: Vec<Vec<i32>>) -> String {
    if triangle.iter().map(Vec::len).eq(1..=triangle.len()) {
        String::new()
    } else {
        "the rows must have 1, 2, 3 numbers, and so on".into()
    }
}

pub fn build(mut square: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    square.iter_mut().zip(1..).for_each(|(row, length)| row.truncate(length));
    square
}
