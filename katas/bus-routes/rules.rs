//! No route has a stop twice.

use std::collections::HashSet;

pub fn validate(routes: Vec<Vec<i32>>, _source: i32, _target: i32) -> String {
    let has_no_repeat = routes.iter().all(|stops| stops.iter().collect::<HashSet<_>>().len() == stops.len());
    if has_no_repeat { String::new() } else { "a route has a stop twice".into() }
}

/// The two ends are stops of the routes, counted from the front and from the back.
pub fn build(mut routes: Vec<Vec<i32>>, is_chained: bool, ends: Vec<i32>) -> (Vec<Vec<i32>>, i32, i32) {
    for index in 0..routes.len() {
        if is_chained && index > 0 {
            routes[index][0] = routes[index - 1][routes[index - 1].len() - 1];
        }
        let mut seen = HashSet::new();
        routes[index].retain(|&stop| seen.insert(stop));
    }
    let stops = routes.concat();
    (routes, stops[ends[0] as usize % stops.len()], stops[stops.len() - 1 - ends[1] as usize % stops.len()])
}
