//! Merge every triplet that has no number above the target's.

impl Solution {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let mut merged = vec![0; 3];
        for triplet in triplets {
            if triplet.iter().zip(&target).all(|(number, limit)| number <= limit) {
                merged.iter_mut().zip(triplet).for_each(|(best, number)| *best = number.max(*best));
            }
        }
        merged == target
    }
}
