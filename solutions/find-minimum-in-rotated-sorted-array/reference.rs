//! Binary search: compare the middle number with the last one of the range.

impl Solution {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = (low + high) / 2;
            if nums[middle] > nums[high] {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        nums[low]
    }
}
