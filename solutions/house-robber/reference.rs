//! For each house, either skip it, or add it to the best total that left its neighbour alone.

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let (mut without_last, mut best) = (0, 0);
        for amount in nums {
            (without_last, best) = (best, best.max(without_last + amount));
        }
        best
    }
}
