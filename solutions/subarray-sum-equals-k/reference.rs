//! Count the earlier prefix sums that are exactly k less than the current one.

use std::collections::HashMap;

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let (mut earlier, mut total, mut found) = (HashMap::from([(0, 1)]), 0, 0);
        for number in nums {
            total += number;
            found += earlier.get(&(total - k)).unwrap_or(&0);
            *earlier.entry(total).or_insert(0) += 1;
        }
        found
    }
}
