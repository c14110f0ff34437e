//! Keep a number unless it equals the one kept two places back.

impl Solution {
    pub fn remove_duplicates(nums: &mut [i32]) -> i32 {
        let mut kept = 0;
        for read in 0..nums.len() {
            if kept < 2 || nums[read] != nums[kept - 2] {
                nums[kept] = nums[read];
                kept += 1;
            }
        }
        kept as i32
    }
}
