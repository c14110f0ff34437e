//! Binary search for how many numbers of the lower half come from the shorter array.

impl Solution {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let (short, long) = if nums1.len() <= nums2.len() { (nums1, nums2) } else { (nums2, nums1) };
        let total = short.len() + long.len();
        let (mut low, mut high) = (0, short.len());
        while low < high {
            let taken = (low + high) / 2;
            if short[taken] < long[total / 2 - taken - 1] {
                low = taken + 1;
            } else {
                high = taken;
            }
        }
        let (i, j) = (low, total / 2 - low);
        let above = *short.get(i).into_iter().chain(long.get(j)).min().expect("the upper half is not empty");
        let below = short[..i].last().max(long[..j].last());
        match below {
            Some(below) if total.is_multiple_of(2) => f64::from(below + above) / 2.0,
            _ => f64::from(above),
        }
    }
}
