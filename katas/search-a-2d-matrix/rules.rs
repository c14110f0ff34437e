//! Each row starts above the end of the row before it.

pub fn validate(matrix: Vec<Vec<i32>>, _target: i32) -> String {
    let rises = matrix.windows(2).all(|rows| rows[0].last() < rows[1].first());
    if rises { String::new() } else { "a row does not start above the end of the row before it".into() }
}

/// Where a row would start with the end of the row before it, all later numbers go up by one.
pub fn build(matrix: Vec<Vec<i32>>, target: i32) -> (Vec<Vec<i32>>, i32) {
    let (mut numbers, width) = (matrix.concat(), matrix[0].len());
    numbers.sort_unstable();
    for start in (width..numbers.len()).step_by(width) {
        if numbers[start] == numbers[start - 1] {
            numbers[start..].iter_mut().for_each(|number| *number += 1);
        }
    }
    (numbers.chunks(width).map(<[i32]>::to_vec).collect(), target)
}
