//! Backtracking in ascending order, with the sum that is still missing.

impl Solution {
    pub fn combination_sum3(k: i32, n: i32) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        extend(&mut Vec::new(), k as usize, n, &mut found);
        found
    }
}

fn extend(chosen: &mut Vec<i32>, k: usize, left: i32, found: &mut Vec<Vec<i32>>) {
    if chosen.len() == k {
        return found.extend((left == 0).then(|| chosen.clone()));
    }
    for number in chosen.last().unwrap_or(&0) + 1..=left.min(9) {
        chosen.push(number);
        extend(chosen, k, left - number, found);
        chosen.pop();
    }
}
