//! Sort, then backtrack, and try each distinct value only once as the next number.

impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let mut found = Vec::new();
        extend(&mut Vec::new(), &candidates, target, &mut found);
        found
    }
}

fn extend(chosen: &mut Vec<i32>, rest: &[i32], left: i32, found: &mut Vec<Vec<i32>>) {
    if left == 0 {
        found.push(chosen.clone());
    }
    for (index, &number) in rest.iter().enumerate().take_while(|&(_, &number)| number <= left) {
        if index == 0 || number != rest[index - 1] {
            chosen.push(number);
            extend(chosen, &rest[index + 1..], left - number, found);
            chosen.pop();
        }
    }
}
