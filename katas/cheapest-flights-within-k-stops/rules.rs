//! Flights with a cheap route through the given cities, and dearer shortcuts along it.

use std::collections::HashSet;

pub fn build(n: i32, flights: Vec<Vec<i32>>, route: Vec<i32>, k: i32) -> (i32, Vec<Vec<i32>>, i32, i32, i32) {
    let steps = route.windows(2).map(|cities| vec![cities[0], cities[1], 1]);
    let shortcuts =
        route.windows(3).filter(|cities| cities[1] % 2 == 0).map(|cities| vec![cities[0], cities[2], 3 + cities[1]]);
    let mut seen = HashSet::new();
    let all = steps.chain(shortcuts).chain(flights).filter(|flight| seen.insert((flight[0], flight[1])));
    (n, all.take((n * (n - 1) / 2) as usize).collect(), route[0], route[route.len() - 1], k)
}
