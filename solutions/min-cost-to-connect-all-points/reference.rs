//! Prim's algorithm: keep adding the point that is cheapest to link to the tree.

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        // Each point outside the tree, with the cost of its cheapest link to the tree.
        let mut outside: Vec<(i32, &[i32])> = points[1..].iter().map(|point| (i32::MAX, &point[..])).collect();
        let (mut newest, mut total) = (&points[0][..], 0);
        while !outside.is_empty() {
            for (cost, point) in &mut outside {
                *cost = (*cost).min((point[0] - newest[0]).abs() + (point[1] - newest[1]).abs());
            }
            let cheapest = (0..outside.len()).min_by_key(|&index| outside[index].0).unwrap_or(0);
            let (cost, point) = outside.swap_remove(cheapest);
            (newest, total) = (point, total + cost);
        }
        total
    }
}
