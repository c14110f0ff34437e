//! Binary search: one half of the range is sorted, and its ends tell whether it holds the target.

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len());
        while low < high {
            let middle = (low + high) / 2;
            if nums[middle] == target {
                return middle as i32;
            }
            let is_left = if nums[low] <= nums[middle] {
                nums[low] <= target && target < nums[middle]
            } else {
                !(nums[middle] < target && target <= nums[high - 1])
            };
            if is_left {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        -1
    }
}
