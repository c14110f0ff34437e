//! Any order is right that has each course once, after its prerequisites.

use std::collections::HashMap;

pub fn check(num_courses: i32, prerequisites: Vec<Vec<i32>>, answer: Vec<i32>, right: Vec<i32>) -> String {
    if right.is_empty() {
        return if answer.is_empty() { String::new() } else { "no order works, so the answer must be empty".into() };
    }
    let place: HashMap<i32, usize> = answer.iter().copied().zip(0..).collect();
    if answer.len() != right.len() || !(0..num_courses).all(|course| place.contains_key(&course)) {
        return "an order works, so the answer must have each course exactly once".into();
    }
    match prerequisites.iter().find(|pair| place[&pair[0]] < place[&pair[1]]) {
        Some(pair) => format!("course {} comes before its prerequisite {}", pair[0], pair[1]),
        None => String::new(),
    }
}
