//! No edge is a loop or appears twice. Shape 1 makes a tree, and shape 2 swaps one of its edges for a drawn one.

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

pub fn build(n: i32, pairs: Vec<Vec<i32>>, shape: i32) -> (i32, Vec<Vec<i32>>) {
    if shape == 0 {
        return (n, simple(pairs));
    }
    let mut piece: Vec<i32> = (0..n).collect();
    let (mut tree, spare): (Vec<_>, Vec<_>) =
        pairs.into_iter().chain((1..n).map(|node| vec![node, node / 2])).partition(|edge| {
            let (one, other) = (piece[edge[0] as usize], piece[edge[1] as usize]);
            piece.iter_mut().filter(|piece| **piece == one).for_each(|piece| *piece = other);
            one != other
        });
    if let Some((last, stray)) = tree.last_mut().zip(spare.first()).filter(|_| shape == 2) {
        last.clone_from(stray);
    }
    (n, simple(tree))
}
