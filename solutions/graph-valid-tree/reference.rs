//! A tree has n - 1 edges, and union-find shows that none of them closes a cycle.

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut leaders: Vec<usize> = (0..n as usize).collect();
        edges.len() + 1 == leaders.len()
            && edges.iter().all(|edge| {
                let [one, other] = [edge[0], edge[1]].map(|node| find(&mut leaders, node as usize));
                leaders[one] = other;
                one != other
            })
    }
}

fn find(leaders: &mut [usize], mut node: usize) -> usize {
    while leaders[node] != node {
        leaders[node] = leaders[leaders[node]];
        node = leaders[node];
    }
    node
}
