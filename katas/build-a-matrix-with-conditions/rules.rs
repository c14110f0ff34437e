//! Any matrix is right that holds each number once and meets the conditions.

use std::collections::HashMap;

type Rows = Vec<Vec<i32>>;

pub fn check(k: i32, row_conditions: Rows, col_conditions: Rows, answer: Rows, right: Rows) -> String {
    if right.is_empty() {
        return if answer.is_empty() { String::new() } else { "no matrix works, so the answer must be empty".into() };
    }
    let cells: Vec<(i32, usize)> = answer.concat().into_iter().zip(0..).filter(|cell| cell.0 != 0).collect();
    let (size, place) = (k as usize, cells.iter().copied().collect::<HashMap<_, _>>());
    if answer.len() != size || answer.iter().any(|row| row.len() != size) {
        return "a matrix works, so the answer must have k rows and k columns".into();
    }
    if cells.len() != size || !(1..=k).all(|number| place.contains_key(&number)) {
        return "the matrix must hold each number from 1 to k once, and 0 elsewhere".into();
    }
    if let Some(pair) = row_conditions.iter().find(|pair| place[&pair[0]] / size >= place[&pair[1]] / size) {
        return format!("{} is not above {}", pair[0], pair[1]);
    }
    match col_conditions.iter().find(|pair| place[&pair[0]] % size >= place[&pair[1]] % size) {
        Some(pair) => format!("{} is not to the left of {}", pair[0], pair[1]),
        None => String::new(),
    }
}

/// Every pair follows one fixed shuffle of the numbers.
pub fn build(k: i32, mut row_conditions: Rows, mut col_conditions: Rows) -> (i32, Rows, Rows) {
    row_conditions.iter_mut().for_each(|pair| pair.sort_by_key(|number| number * 173 % 401));
    col_conditions.iter_mut().for_each(|pair| pair.sort_by_key(|number| number * 290 % 401));
    (k, row_conditions, col_conditions)
}
