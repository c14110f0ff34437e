//! Binary search for the largest number whose square is at most x.

impl Solution {
    pub fn my_sqrt(x: i32) -> i32 {
        let (mut low, mut high) = (0, i64::from(x));
        while low < high {
            let middle = (low + high + 1) / 2;
            if middle * middle <= i64::from(x) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        low as i32
    }
}
