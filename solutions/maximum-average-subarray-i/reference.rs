//! Slide a window of k numbers, and keep its highest sum.

impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        let (first, later) = nums.split_at(k as usize);
        let mut total: i32 = first.iter().sum();
        let mut highest = total;
        for (added, dropped) in later.iter().zip(&nums) {
            total += added - dropped;
            highest = highest.max(total);
        }
        f64::from(highest) / f64::from(k)
    }
}
