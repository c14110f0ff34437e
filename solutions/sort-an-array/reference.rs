//! Merge sort: sort each half, and then merge the two.

impl Solution {
    pub fn sort_array(mut nums: Vec<i32>) -> Vec<i32> {
        if nums.len() == 1 {
            return nums;
        }
        let right = Self::sort_array(nums.split_off(nums.len() / 2));
        let left = Self::sort_array(nums);
        let mut merged = Vec::with_capacity(left.len() + right.len());
        let (mut i, mut j) = (0, 0);
        while i < left.len() && j < right.len() {
            if left[i] <= right[j] {
                merged.push(left[i]);
                i += 1;
            } else {
                merged.push(right[j]);
                j += 1;
            }
        }
        merged.extend(left[i..].iter().chain(&right[j..]));
        merged
    }
}
