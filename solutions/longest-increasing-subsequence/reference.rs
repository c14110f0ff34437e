//! For each length, keep the lowest number in which an increasing subsequence of that length can end.

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut lowest_ends: Vec<i32> = Vec::new();
        for number in nums {
            let length = lowest_ends.partition_point(|&end| end < number);
            match lowest_ends.get_mut(length) {
                Some(end) => *end = number,
                None => lowest_ends.push(number),
            }
        }
        lowest_ends.len() as i32
    }
}
