//! A number has the 1 bits of its half, plus its own lowest bit.

impl Solution {
    pub fn count_bits(n: i32) -> Vec<i32> {
        let mut ones = vec![0];
        for number in 1..=n {
            ones.push(ones[number as usize / 2] + number % 2);
        }
        ones
    }
}
