//! Treat each equation as two weighted edges, and multiply the weights along a path.

use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn calc_equation(equations: Vec<Vec<String>>, values: Vec<f64>, queries: Vec<Vec<String>>) -> Vec<f64> {
        let mut edges: HashMap<&String, Vec<(&String, f64)>> = HashMap::new();
        for (names, value) in equations.iter().zip(values) {
            edges.entry(&names[0]).or_default().push((&names[1], value));
            edges.entry(&names[1]).or_default().push((&names[0], 1.0 / value));
        }
        let divide = |query: &Vec<String>| {
            let (mut seen, mut waiting) = (HashSet::new(), vec![(&query[0], 1.0)]);
            while let Some((name, quotient)) = waiting.pop() {
                let next = edges.get(name)?;
                if *name == query[1] {
                    return Some(quotient);
                }
                if seen.insert(name) {
                    waiting.extend(next.iter().map(|&(other, value)| (other, quotient * value)));
                }
            }
            None
        };
        queries.iter().map(|query| divide(query).unwrap_or(-1.0)).collect()
    }
}
