//! Keep the farthest index that can be reached so far.

impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut farthest = 0;
        for (index, jump) in (0..).zip(nums) {
            if index > farthest {
                return false;
            }
            farthest = farthest.max(index + jump);
        }
        true
    }
}
