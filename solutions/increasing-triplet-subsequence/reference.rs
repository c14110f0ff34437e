//! Keep the lowest end of a rising sequence of length one, and of length two.

impl Solution {
    pub fn increasing_triplet(nums: Vec<i32>) -> bool {
        let (mut smallest, mut pair_end) = (i32::MAX, i32::MAX);
        for number in nums {
            if number <= smallest {
                smallest = number;
            } else if number <= pair_end {
                pair_end = number;
            } else {
                return true;
            }
        }
        false
    }
}
