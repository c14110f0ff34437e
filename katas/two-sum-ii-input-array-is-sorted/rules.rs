//! Exactly one pair adds up to the target.

use std::collections::{HashMap, HashSet};

pub fn validate(numbers: Vec<i32>, target: i32) -> String {
    let (mut counts, mut pairs) = (HashMap::new(), 0);
    for number in numbers {
        pairs += counts.get(&(target - number)).unwrap_or(&0);
        *counts.entry(number).or_insert(0) += 1;
    }
    if pairs == 1 { String::new() } else { format!("{pairs} pairs add up to {target}; exactly one must") }
}

/// A number that would make another pair becomes a copy of a harmless one, so that long inputs stay long.
pub fn build(numbers: Vec<i32>, one: i32, other: i32) -> (Vec<i32>, i32) {
    let first = numbers[one as usize];
    let target = (first + numbers[other as usize]).clamp(-1000, 1000);
    let mut kept = vec![first, target - first];
    let mut present: HashSet<i32> = kept.iter().copied().collect();
    for &number in &numbers[2..] {
        if 2 * number != target && !present.contains(&(target - number)) {
            present.insert(number);
            kept.push(number);
        } else if kept.len() > 2 {
            kept.push(kept[kept.len() - 1]);
        }
    }
    kept.sort_unstable();
    (kept, target)
}
