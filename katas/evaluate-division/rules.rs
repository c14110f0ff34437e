//! The names are short, and the equations agree with each other.

use std::collections::HashMap;

pub fn validate(equations: Vec<Vec<String>>, values: Vec<f64>, queries: Vec<Vec<String>>) -> String {
    if equations.iter().chain(&queries).flatten().any(|name| !(1..=5).contains(&name.len())) {
        return "a name must have 1 to 5 characters".into();
    }
    // Each variable's group, and its size within the group.
    let mut known: HashMap<&String, (&String, f64)> =
        equations.iter().flatten().map(|name| (name, (name, 1.0))).collect();
    for (names, value) in equations.iter().zip(values) {
        let ((group, size), (other_group, other_size)) = (known[&names[0]], known[&names[1]]);
        let scale = value * other_size / size;
        if value <= 0.0 || group == other_group && (scale - 1.0).abs() > 1e-9 {
            return format!("{} / {} cannot be {value}", names[0], names[1]);
        }
        known.values_mut().filter(|(own, _)| *own == group).for_each(|entry| *entry = (other_group, entry.1 * scale));
    }
    String::new()
}

pub fn build(
    sizes: Vec<i32>,
    equations: Vec<Vec<i32>>,
    queries: Vec<Vec<i32>>,
) -> (Vec<Vec<String>>, Vec<f64>, Vec<Vec<String>>) {
    let name = |index: &i32| format!("{}{}", char::from(b'a' + *index as u8), ["", "b", "x1"][*index as usize % 3]);
    let named = |pairs: &[Vec<i32>]| pairs.iter().map(|pair| pair.iter().map(name).collect()).collect();
    let value = |pair: &Vec<i32>| f64::from(sizes[pair[0] as usize]) / f64::from(sizes[pair[1] as usize]);
    // An equation of a variable with itself says nothing.
    let equations: Vec<Vec<i32>> = equations
        .iter()
        .map(|pair| vec![pair[0], (pair[1] + i32::from(pair[0] == pair[1])) % sizes.len() as i32])
        .collect();
    (named(&equations), equations.iter().map(value).collect(), named(&queries))
}
