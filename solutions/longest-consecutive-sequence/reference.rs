//! Put the numbers in a hash set, and count upwards from each start of a sequence.

use std::collections::HashSet;

impl Solution {
    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let present: HashSet<i32> = nums.into_iter().collect();
        let starts = present.iter().filter(|&number| !present.contains(&(number - 1)));
        let length = |&start: &i32| (start..).take_while(|number| present.contains(number)).count();
        starts.map(length).max().unwrap_or(0) as i32
    }
}
