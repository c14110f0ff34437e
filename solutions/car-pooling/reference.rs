//! Note the change in passengers at each position, and add the changes up along the road.

impl Solution {
    pub fn car_pooling(trips: Vec<Vec<i32>>, capacity: i32) -> bool {
        let mut changes = [0; 1001];
        for trip in trips {
            changes[trip[1] as usize] += trip[0];
            changes[trip[2] as usize] -= trip[0];
        }
        let mut in_car = 0;
        changes.iter().all(|change| {
            in_car += change;
            in_car <= capacity
        })
    }
}
