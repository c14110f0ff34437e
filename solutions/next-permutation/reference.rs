//! Raise the last number that can be raised, as little as possible, and put the rest in ascending order.

impl Solution {
    pub fn next_permutation(nums: &mut [i32]) {
        let Some(pivot) = nums.windows(2).rposition(|pair| pair[0] < pair[1]) else { return nums.reverse() };
        let greater = nums.iter().rposition(|&number| number > nums[pivot]).expect("its neighbour is greater");
        nums.swap(pivot, greater);
        nums[pivot + 1..].reverse();
    }
}
