//! Run Kruskal's algorithm without each edge, and then with that edge taken first.

use std::iter::once;

impl Solution {
    pub fn find_critical_and_pseudo_critical_edges(n: i32, edges: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut sorted: Vec<&Vec<i32>> = edges.iter().collect();
        sorted.sort_by_key(|edge| edge[2]);
        let least = tree_weight(n, sorted.iter().copied());
        let (mut in_all, mut in_some) = (Vec::new(), Vec::new());
        for (edge, index) in edges.iter().zip(0..) {
            let others = sorted.iter().copied().filter(|&other| other != edge);
            if tree_weight(n, others.clone()) != least {
                in_all.push(index);
            } else if tree_weight(n, once(edge).chain(others)) == least {
                in_some.push(index);
            }
        }
        vec![in_all, in_some]
    }
}

fn tree_weight<'a>(n: i32, edges: impl Iterator<Item = &'a Vec<i32>>) -> Option<i32> {
    let mut parent: Vec<usize> = (0..n as usize).collect();
    let (mut weight, mut components) = (0, n);
    for edge in edges {
        let (a, b) = (find(&mut parent, edge[0] as usize), find(&mut parent, edge[1] as usize));
        if a != b {
            parent[a] = b;
            (weight, components) = (weight + edge[2], components - 1);
        }
    }
    (components == 1).then_some(weight)
}

fn find(parent: &mut [usize], node: usize) -> usize {
    if parent[node] != node {
        parent[node] = find(parent, parent[node]);
    }
    parent[node]
}
