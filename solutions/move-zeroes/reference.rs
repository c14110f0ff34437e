//! Swap each number that is not zero to the next free place at the front.

impl Solution {
    pub fn move_zeroes(nums: &mut [i32]) {
        let mut free = 0;
        for index in 0..nums.len() {
            if nums[index] != 0 {
                nums.swap(free, index);
                free += 1;
            }
        }
    }
}
