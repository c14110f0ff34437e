//! Fill one group after another. The set of used numbers is the whole state, and each is tried once.

impl Solution {
    pub fn can_partition_k_subsets(mut nums: Vec<i32>, k: i32) -> bool {
        let total: i32 = nums.iter().sum();
        nums.sort_unstable_by(|a, b| b.cmp(a));
        total % k == 0 && can_finish(&nums, total / k, 0, 0, &mut vec![false; 1 << nums.len()])
    }
}

fn can_finish(nums: &[i32], goal: i32, used: usize, filled: i32, tried: &mut [bool]) -> bool {
    if used == tried.len() - 1 {
        return true;
    }
    if std::mem::replace(&mut tried[used], true) {
        return false;
    }
    let unused = (0..nums.len()).filter(|index| used & (1 << index) == 0);
    unused.take(if filled == 0 { 1 } else { nums.len() }).any(|index| {
        let total = filled + nums[index];
        total <= goal && can_finish(nums, goal, used | (1 << index), total % goal, tried)
    })
}
