//! Copy each item that stays to the next free place at the front.

impl Solution {
    #[allow(clippy::ptr_arg)]
    pub fn remove_element(nums: &mut Vec<i32>, val: i32) -> i32 {
        let mut kept = 0;
        for read in 0..nums.len() {
            if nums[read] != val {
                nums[kept] = nums[read];
                kept += 1;
            }
        }
        kept as i32
    }
}
