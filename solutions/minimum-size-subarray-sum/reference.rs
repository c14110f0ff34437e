//! Extend a window on the right, and shrink it from the left while its sum is enough.

impl Solution {
    pub fn min_sub_array_len(target: i32, nums: Vec<i32>) -> i32 {
        let (mut shortest, mut start, mut total) = (usize::MAX, 0, 0);
        for (end, number) in (1..).zip(&nums) {
            total += number;
            while total >= target {
                shortest = shortest.min(end - start);
                total -= nums[start];
                start += 1;
            }
        }
        if shortest == usize::MAX { 0 } else { shortest as i32 }
    }
}
