//! Backtracking: record the current subset, then extend it with each later number.

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        extend(&mut Vec::new(), &nums, &mut found);
        found
    }
}

fn extend(chosen: &mut Vec<i32>, rest: &[i32], found: &mut Vec<Vec<i32>>) {
    found.push(chosen.clone());
    for (index, &number) in rest.iter().enumerate() {
        chosen.push(number);
        extend(chosen, &rest[index + 1..], found);
        chosen.pop();
    }
}
