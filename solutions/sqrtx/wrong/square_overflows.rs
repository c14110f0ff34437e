// expect wrong-answer|time-limit: squares the middle in 32 bits.

impl Solution {
    pub fn my_sqrt(x: i32) -> i32 {
        let (mut low, mut high) = (0, x.min(100_000));
        while low < high {
            let middle = (low + high + 1) / 2;
            if middle * middle <= x {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        low
    }
}
