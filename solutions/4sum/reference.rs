//! Sort, fix the first two numbers, and find the other two with two pointers.

use std::cmp::Ordering;

impl Solution {
    pub fn four_sum(mut nums: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let starts = |from: usize| {
            let nums = &nums;
            (from..nums.len()).filter(move |&index| index == from || nums[index] != nums[index - 1])
        };
        let mut groups = Vec::new();
        for first in starts(0) {
            for second in starts(first + 1) {
                let (mut left, mut right) = (second + 1, nums.len() - 1);
                while left < right {
                    let group = [nums[first], nums[second], nums[left], nums[right]];
                    match group.map(i64::from).iter().sum::<i64>().cmp(&target.into()) {
                        Ordering::Less => left += 1,
                        Ordering::Greater => right -= 1,
                        Ordering::Equal => {
                            groups.push(group.to_vec());
                            left = nums.partition_point(|&number| number <= group[2]);
                        }
                    }
                }
            }
        }
        groups
    }
}
