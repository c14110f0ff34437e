//! The tickets form a journey from JFK.

use std::collections::HashMap;

pub fn validate(tickets: Vec<Vec<String>>) -> String {
    if tickets.iter().any(|ticket| ticket[0] == ticket[1] || ticket.iter().any(|name| name.len() != 3)) {
        return "a ticket needs two different airports, of three letters each".into();
    }
    // With a flight back from its end, a journey leaves each airport as often as it arrives.
    let mut arrivals_over = HashMap::from([("JFK", 1)]);
    let mut destinations: HashMap<&str, Vec<&str>> = HashMap::new();
    for ticket in &tickets {
        *arrivals_over.entry(&ticket[0]).or_insert(0) -= 1;
        *arrivals_over.entry(&ticket[1]).or_insert(0) += 1;
        destinations.entry(&ticket[0]).or_default().push(&ticket[1]);
    }
    let mut waiting = vec!["JFK"];
    while let Some(airport) = waiting.pop() {
        waiting.extend(destinations.remove(airport).unwrap_or_default());
    }
    let is_journey = destinations.is_empty() && arrivals_over.values().all(|&over| over >= 0);
    if is_journey { String::new() } else { "no journey from JFK uses every ticket".into() }
}

pub fn build(stops: Vec<i32>, airports: i32) -> Vec<Vec<String>> {
    let name = |airport: i32| match airport {
        0 => "JFK".to_owned(),
        _ => [airport * 11, airport / 26, 0].iter().map(|letter| char::from(b'A' + (letter % 26) as u8)).collect(),
    };
    let (mut here, mut tickets) = (0, Vec::new());
    for stop in stops {
        let next = if stop % airports == here { (here + 1) % airports } else { stop % airports };
        tickets.insert(stop as usize * 7 % (tickets.len() + 1), vec![name(here), name(next)]);
        here = next;
    }
    tickets
}
