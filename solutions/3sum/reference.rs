//! Sort, fix the smallest number, and find the other two with two pointers.

use std::cmp::Ordering;

impl Solution {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triples = Vec::new();
        for first in (0..nums.len()).filter(|&first| first == 0 || nums[first] != nums[first - 1]) {
            let (mut low, mut high) = (first + 1, nums.len() - 1);
            while low < high {
                match (nums[first] + nums[low] + nums[high]).cmp(&0) {
                    Ordering::Less => low += 1,
                    Ordering::Greater => high -= 1,
                    Ordering::Equal => {
                        triples.push(vec![nums[first], nums[low], nums[high]]);
                        low += nums[low..high].partition_point(|&number| number == nums[low]);
                    }
                }
            }
        }
        triples
    }
}
