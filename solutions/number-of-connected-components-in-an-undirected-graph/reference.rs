//! Union-find: join the two ends of each edge, and count the leaders that are left.

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let mut leaders: Vec<usize> = (0..n as usize).collect();
        for edge in edges {
            let [one, other] = [edge[0], edge[1]].map(|node| find(&mut leaders, node as usize));
            leaders[one] = other;
        }
        (0..leaders.len()).filter(|&node| leaders[node] == node).count() as i32
    }
}

fn find(leaders: &mut [usize], mut node: usize) -> usize {
    while leaders[node] != node {
        leaders[node] = leaders[leaders[node]];
        node = leaders[node];
    }
    node
}
