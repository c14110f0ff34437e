//! Floyd's method, on the list in which each index points to the index that its value names.

impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let next = |index: usize| nums[index] as usize;
        let (mut slow, mut fast) = (next(0), next(next(0)));
        while slow != fast {
            (slow, fast) = (next(slow), next(next(fast)));
        }
        let mut start = 0;
        while start != slow {
            (start, slow) = (next(start), next(slow));
        }
        start as i32
    }
}
