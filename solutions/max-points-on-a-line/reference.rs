//! From each point, count the later points by their direction, as a reduced fraction.

use std::collections::HashMap;

impl Solution {
    pub fn max_points(mut points: Vec<Vec<i32>>) -> i32 {
        points.sort_unstable();
        let mut most = 1;
        for (index, point) in points.iter().enumerate() {
            let mut on_line = HashMap::new();
            for later in &points[index + 1..] {
                let (dx, dy) = (later[0] - point[0], later[1] - point[1]);
                let divisor = gcd(dx, dy.abs());
                let count = on_line.entry((dx / divisor, dy / divisor)).or_insert(1);
                *count += 1;
                most = most.max(*count);
            }
        }
        most
    }
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
