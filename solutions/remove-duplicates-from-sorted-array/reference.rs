//! Copy each number that differs from the last one kept to the next free place.

impl Solution {
    pub fn remove_duplicates(nums: &mut [i32]) -> i32 {
        let mut kept = 1;
        for read in 1..nums.len() {
            if nums[read] != nums[kept - 1] {
                nums[kept] = nums[read];
                kept += 1;
            }
        }
        kept as i32
    }
}
