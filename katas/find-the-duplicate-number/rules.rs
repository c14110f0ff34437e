//! Exactly one value repeats.

use std::collections::HashSet;

pub fn validate(mut nums: Vec<i32>) -> String {
    nums.sort_unstable();
    let repeated = nums.chunk_by(i32::eq).filter(|copies| copies.len() > 1).count();
    if repeated == 1 { String::new() } else { format!("{repeated} values repeat; exactly one must") }
}

/// Later copies become the repeated value, or else the unused values as far as those last.
pub fn build(mut nums: Vec<i32>, repeated: i32, keeps_it_to_two: bool) -> Vec<i32> {
    let present: HashSet<i32> = nums.iter().copied().collect();
    let mut unused = (1..nums.len() as i32).filter(|value| keeps_it_to_two && !present.contains(value));
    let mut seen = HashSet::new();
    for number in nums.iter_mut().filter(|number| !seen.insert(**number)) {
        *number = unused.next().unwrap_or(repeated);
    }
    nums
}
