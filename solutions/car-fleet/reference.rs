//! Go through the cars from the front. A car that would arrive later than all those ahead leads a new fleet.

impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<(i32, i32)> = position.into_iter().zip(speed).collect();
        cars.sort_unstable();
        let (mut fleets, mut latest) = (0, 0.0);
        for (start, pace) in cars.into_iter().rev() {
            let arrival = f64::from(target - start) / f64::from(pace);
            if arrival > latest {
                (fleets, latest) = (fleets + 1, arrival);
            }
        }
        fleets
    }
}
