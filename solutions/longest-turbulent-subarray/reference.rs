//! Keep the longest runs that end here with a step up and with a step down.

use std::cmp::Ordering;

impl Solution {
    pub fn max_turbulence_size(arr: Vec<i32>) -> i32 {
        let (mut longest, mut up, mut down) = (1, 1, 1);
        for pair in arr.windows(2) {
            (up, down) = match pair[0].cmp(&pair[1]) {
                Ordering::Less => (down + 1, 1),
                Ordering::Greater => (1, up + 1),
                Ordering::Equal => (1, 1),
            };
            longest = longest.max(up).max(down);
        }
        longest
    }
}
