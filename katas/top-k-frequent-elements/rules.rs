//! No tie in the counts lies across the `k`th place.

use std::collections::HashMap;

pub fn validate(nums: Vec<i32>, k: i32) -> String {
    if clear_cuts(&nums).contains(&k) {
        String::new()
    } else {
        format!("the {k} most frequent numbers are not unique: there is a tie, or fewer than {k} different numbers")
    }
}

pub fn build(nums: Vec<i32>, choice: i32) -> (Vec<i32>, i32) {
    let cuts = clear_cuts(&nums);
    (nums, cuts[choice as usize % cuts.len()])
}

fn clear_cuts(nums: &[i32]) -> Vec<i32> {
    let mut counts = HashMap::new();
    nums.iter().for_each(|number| *counts.entry(number).or_insert(0) += 1);
    let mut counts: Vec<i32> = counts.into_values().chain([0]).collect();
    counts.sort_unstable_by(|left, right| right.cmp(left));
    (1..counts.len()).filter(|&k| counts[k - 1] > counts[k]).map(|k| k as i32).collect()
}
