//! Backtracking: swap each unused number into the next place.

impl Solution {
    pub fn permute(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        fill(&mut nums, 0, &mut found);
        found
    }
}

fn fill(nums: &mut [i32], place: usize, found: &mut Vec<Vec<i32>>) {
    if place == nums.len() {
        found.push(nums.to_vec());
    }
    for index in place..nums.len() {
        nums.swap(place, index);
        fill(nums, place + 1, found);
        nums.swap(place, index);
    }
}
