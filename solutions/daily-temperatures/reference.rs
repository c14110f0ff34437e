//! Keep the days that still wait on a stack. A warmer day answers them from the top.

impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let (mut waits, mut waiting) = (vec![0; temperatures.len()], Vec::<usize>::new());
        for (day, &temperature) in temperatures.iter().enumerate() {
            while let Some(earlier) = waiting.pop_if(|earlier| temperatures[*earlier] < temperature) {
                waits[earlier] = (day - earlier) as i32;
            }
            waiting.push(day);
        }
        waits
    }
}
