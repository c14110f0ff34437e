//! Two binary searches, for the first number that is at least `target`, and for the first that is greater.

impl Solution {
    pub fn search_range(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let (start, end) = (first_at_least(&nums, target), first_at_least(&nums, target + 1));
        if start < end { vec![start, end - 1] } else { vec![-1, -1] }
    }
}

fn first_at_least(nums: &[i32], value: i32) -> i32 {
    let (mut low, mut high) = (0, nums.len());
    while low < high {
        let middle = (low + high) / 2;
        if nums[middle] < value {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low as i32
}
