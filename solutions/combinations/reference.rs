//! Backtracking in ascending order, with no branch that cannot be completed.

impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        extend(&mut Vec::new(), 1, n, k, &mut found);
        found
    }
}

fn extend(chosen: &mut Vec<i32>, lowest: i32, n: i32, missing: i32, found: &mut Vec<Vec<i32>>) {
    if missing == 0 {
        return found.push(chosen.clone());
    }
    for number in lowest..=n - missing + 1 {
        chosen.push(number);
        extend(chosen, number + 1, n, missing - 1, found);
        chosen.pop();
    }
}
