//! Add up the cost of each bit position.

impl Solution {
    pub fn min_flips(a: i32, b: i32, c: i32) -> i32 {
        let cost = |place: u32| {
            let ones = ((a >> place) & 1) + ((b >> place) & 1);
            if (c >> place) & 1 == 1 { i32::from(ones == 0) } else { ones }
        };
        (0..30).map(cost).sum()
    }
}
