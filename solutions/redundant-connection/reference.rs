//! Add the edges in order with union-find. The answer is the one whose ends are already connected.

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut leaders: Vec<usize> = (0..=edges.len()).collect();
        for edge in edges {
            let [one, other] = [edge[0], edge[1]].map(|node| find(&mut leaders, node as usize));
            if one == other {
                return edge;
            }
            leaders[one] = other;
        }
        unreachable!("the graph has a cycle")
    }
}

fn find(leaders: &mut [usize], mut node: usize) -> usize {
    while leaders[node] != node {
        leaders[node] = leaders[leaders[node]];
        node = leaders[node];
    }
    node
}
