//! Floyd's method on the sequence of digit sums.

impl Solution {
    pub fn is_happy(n: i32) -> bool {
        let (mut slow, mut fast) = (n, step(n));
        while slow != fast {
            (slow, fast) = (step(slow), step(step(fast)));
        }
        slow == 1
    }
}

fn step(number: i32) -> i32 {
    if number == 0 { 0 } else { (number % 10).pow(2) + step(number / 10) }
}
