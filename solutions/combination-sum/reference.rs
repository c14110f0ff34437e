//! Backtracking: add one candidate at a time, and never go back to an earlier one.

impl Solution {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let mut ways = Vec::new();
        extend(&mut Vec::new(), &candidates, target, &mut ways);
        ways
    }
}

fn extend(way: &mut Vec<i32>, candidates: &[i32], left: i32, ways: &mut Vec<Vec<i32>>) {
    if left == 0 {
        ways.push(way.clone());
    }
    for (index, &candidate) in candidates.iter().enumerate().filter(|&(_, &candidate)| candidate <= left) {
        way.push(candidate);
        extend(way, &candidates[index..], left - candidate, ways);
        way.pop();
    }
}
