//! Clear the lowest 1 bit until none is left.

impl Solution {
    pub fn hamming_weight(mut n: i32) -> i32 {
        let mut ones = 0;
        while n != 0 {
            n &= n - 1;
            ones += 1;
        }
        ones
    }
}
