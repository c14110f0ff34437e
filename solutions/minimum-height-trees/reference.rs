//! Remove the leaves layer by layer, until at most two nodes are left.

impl Solution {
    pub fn find_min_height_trees(n: i32, edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut neighbours = vec![Vec::new(); n as usize];
        for edge in edges {
            neighbours[edge[0] as usize].push(edge[1] as usize);
            neighbours[edge[1] as usize].push(edge[0] as usize);
        }
        let mut degree: Vec<usize> = neighbours.iter().map(Vec::len).collect();
        let mut leaves: Vec<usize> = (0..degree.len()).filter(|&node| degree[node] <= 1).collect();
        let mut left = degree.len();
        while left > 2 {
            left -= leaves.len();
            for leaf in std::mem::take(&mut leaves) {
                for &inner in &neighbours[leaf] {
                    degree[inner] -= 1;
                    if degree[inner] == 1 {
                        leaves.push(inner);
                    }
                }
            }
        }
        leaves.into_iter().map(|node| node as i32).collect()
    }
}
