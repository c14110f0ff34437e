//! The Dutch national flag method: swap zeros to the front, and twos to the back.

impl Solution {
    pub fn sort_colors(nums: &mut [i32]) {
        let (mut zeros_end, mut index, mut twos_start) = (0, 0, nums.len());
        while index < twos_start {
            match nums[index] {
                0 => {
                    nums.swap(index, zeros_end);
                    zeros_end += 1;
                    index += 1;
                }
                1 => index += 1,
                _ => {
                    twos_start -= 1;
                    nums.swap(index, twos_start);
                }
            }
        }
    }
}
