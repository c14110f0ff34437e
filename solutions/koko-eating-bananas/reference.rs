//! Binary search for the lowest speed that is fast enough.

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let (mut low, mut high) = (1, piles.iter().copied().fold(1, i32::max) as u64);
        while low < high {
            let speed = (low + high) / 2;
            let hours: u64 = piles.iter().map(|&pile| (pile as u64).div_ceil(speed)).sum();
            if hours <= h as u64 {
                high = speed;
            } else {
                low = speed + 1;
            }
        }
        low as i32
    }
}
