//! Search outwards from city 0, and count the roads that point outwards.

impl Solution {
    pub fn min_reorder(n: i32, connections: Vec<Vec<i32>>) -> i32 {
        let mut roads = vec![Vec::new(); n as usize];
        for road in connections {
            roads[road[0] as usize].push((road[1], 1));
            roads[road[1] as usize].push((road[0], 0));
        }
        let (mut turned, mut waiting) = (0, vec![(0, 0)]);
        while let Some((city, parent)) = waiting.pop() {
            for &(other, cost) in roads[city as usize].iter().filter(|(other, _)| *other != parent) {
                turned += cost;
                waiting.push((other, city));
            }
        }
        turned
    }
}
