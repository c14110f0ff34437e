//! Sort, then backtrack, and try each distinct value only once as the next number.

impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut found = Vec::new();
        extend(&mut Vec::new(), &nums, &mut found);
        found
    }
}

fn extend(chosen: &mut Vec<i32>, rest: &[i32], found: &mut Vec<Vec<i32>>) {
    found.push(chosen.clone());
    for index in (0..rest.len()).filter(|&index| index == 0 || rest[index] != rest[index - 1]) {
        chosen.push(rest[index]);
        extend(chosen, &rest[index + 1..], found);
        chosen.pop();
    }
}
