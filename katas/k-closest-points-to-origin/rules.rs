//! No tie in distance lies across the `k`th place.

pub fn validate(points: Vec<Vec<i32>>, k: i32) -> String {
    if next_clear_cut(&points, k) == k { String::new() } else { format!("the {k} nearest points are not unique") }
}

pub fn build(points: Vec<Vec<i32>>, k: i32) -> (Vec<Vec<i32>>, i32) {
    let k = next_clear_cut(&points, k);
    (points, k)
}

fn next_clear_cut(points: &[Vec<i32>], k: i32) -> i32 {
    let mut distances: Vec<i32> = points.iter().map(|point| point[0].pow(2) + point[1].pow(2)).collect();
    distances.sort_unstable();
    distances.partition_point(|&distance| distance <= distances[k as usize - 1]) as i32
}
