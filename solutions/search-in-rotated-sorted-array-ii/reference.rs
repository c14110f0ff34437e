//! Binary search in the sorted half. If equal values hide which half that is, drop one item.

use std::cmp::Ordering;

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> bool {
        let mut rest = &nums[..];
        while !rest.is_empty() {
            let half = rest.len() / 2;
            let (first, middle, last) = (rest[0], rest[half], rest[rest.len() - 1]);
            if middle == target {
                return true;
            }
            rest = match first.cmp(&middle) {
                Ordering::Equal => &rest[1..],
                Ordering::Less if (first..middle).contains(&target) => &rest[..half],
                Ordering::Greater if !(middle..=last).contains(&target) => &rest[..half],
                _ => &rest[half + 1..],
            };
        }
        false
    }
}
