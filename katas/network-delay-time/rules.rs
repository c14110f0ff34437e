//! Each link joins two of the `n` nodes.

pub fn validate(times: Vec<Vec<i32>>, n: i32, _k: i32) -> String {
    if times.iter().all(|link| link[0].max(link[1]) <= n) { String::new() } else { format!("a node is above {n}") }
}

/// A ring of slow links lets the signal reach every node.
pub fn build(n: i32, mut times: Vec<Vec<i32>>, k: i32, has_a_ring: bool) -> (Vec<Vec<i32>>, i32, i32) {
    for node in (1..=n).filter(|_| has_a_ring) {
        let ends = [node, node % n + 1];
        if times.len() < 6000 && !times.iter().any(|link| link[..2] == ends) {
            times.push(vec![ends[0], ends[1], 100 - node * 37 % 60]);
        }
    }
    (times, n, k)
}
