//! Take the two differences of two sets.

use std::collections::HashSet;

impl Solution {
    pub fn find_difference(nums1: Vec<i32>, nums2: Vec<i32>) -> Vec<Vec<i32>> {
        let [first, second] = [nums1, nums2].map(HashSet::<i32>::from_iter);
        vec![first.difference(&second).copied().collect(), second.difference(&first).copied().collect()]
    }
}
