//! Boyer-Moore voting with two candidates, and a second pass that counts them.

use std::collections::BTreeMap;

impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> Vec<i32> {
        let mut votes = BTreeMap::new();
        for &number in &nums {
            *votes.entry(number).or_insert(0) += 1;
            if votes.len() == 3 {
                votes.retain(|_, left| {
                    *left -= 1;
                    *left > 0
                });
            }
        }
        let copies = |candidate: i32| nums.iter().filter(|&&number| number == candidate).count();
        votes.into_keys().filter(|&candidate| copies(candidate) > nums.len() / 3).collect()
    }
}
