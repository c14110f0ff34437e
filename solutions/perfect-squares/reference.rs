//! The fewest squares for a number are one more than the fewest for that number minus some square.

impl Solution {
    pub fn num_squares(n: i32) -> i32 {
        let mut fewest = vec![0];
        for total in 1..=n as usize {
            let rests = (1..=total.isqrt()).map(|root| fewest[total - root * root]);
            fewest.push(1 + rests.fold(i32::MAX, i32::min));
        }
        fewest[n as usize]
    }
}
