//! Find which sums a subset can make, up to half the total.

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let sum = nums.iter().sum::<i32>() as usize;
        let mut can_make = vec![false; sum / 2 + 1];
        can_make[0] = true;
        for number in nums.into_iter().map(|number| number as usize) {
            for total in (number..=sum / 2).rev() {
                can_make[total] |= can_make[total - number];
            }
        }
        sum.is_multiple_of(2) && can_make[sum / 2]
    }
}
