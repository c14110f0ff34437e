//! Keep the running sum, and its maximum.

impl Solution {
    pub fn largest_altitude(gain: Vec<i32>) -> i32 {
        let (mut altitude, mut highest) = (0, 0);
        for change in gain {
            altitude += change;
            highest = highest.max(altitude);
        }
        highest
    }
}
