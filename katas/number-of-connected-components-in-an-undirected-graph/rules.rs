//! No edge is a loop or appears twice.

use std::collections::HashSet;

pub fn validate(_n: i32, edges: Vec<Vec<i32>>) -> String {
    if simple(edges.clone()) == edges {
        String::new()
    } else {
        "an edge joins a node to itself, or appears twice".into()
    }
}

fn simple(mut edges: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let mut seen = HashSet::new();
    edges.retain(|edge| edge[0] != edge[1] && seen.insert((edge[0].min(edge[1]), edge[0].max(edge[1]))));
    edges
}

pub fn build(n: i32, pairs: Vec<Vec<i32>>) -> (i32, Vec<Vec<i32>>) {
    (n, simple(pairs))
}
