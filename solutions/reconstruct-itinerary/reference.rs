//! Hierholzer's algorithm: follow the smallest ticket, and record an airport when it has none left.

use std::collections::HashMap;

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort_unstable();
        let mut destinations: HashMap<&str, Vec<&str>> = HashMap::new();
        for ticket in tickets.iter().rev() {
            destinations.entry(&ticket[0]).or_default().push(&ticket[1]);
        }
        let (mut path, mut journey) = (vec!["JFK"], Vec::new());
        while let Some(airport) = path.last() {
            match destinations.get_mut(airport).and_then(Vec::pop) {
                Some(next) => path.push(next),
                None => journey.extend(path.pop().map(String::from)),
            }
        }
        journey.reverse();
        journey
    }
}
