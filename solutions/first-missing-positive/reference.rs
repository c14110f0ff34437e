//! Swap each value from 1 to n to its own index, and find the first index with another value.

impl Solution {
    pub fn first_missing_positive(mut nums: Vec<i32>) -> i32 {
        let n = nums.len() as i32;
        for index in 0..nums.len() {
            while (1..=n).contains(&nums[index]) && nums[nums[index] as usize - 1] != nums[index] {
                let home = nums[index] as usize - 1;
                nums.swap(index, home);
            }
        }
        (1..=n).find(|&value| nums[value as usize - 1] != value).unwrap_or(n + 1)
    }
}
