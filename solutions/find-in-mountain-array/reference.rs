//! Three binary searches: for the peak, then on the way up, then on the way down.

impl Solution {
    pub fn find_in_mountain_array(target: i32, mountain_arr: &MountainArray) -> i32 {
        let (get, last) = (|index| mountain_arr.get(index), mountain_arr.length() - 1);
        let peak = first(0, last, |index| get(index) > get(index + 1));
        let rising = first(0, peak, |index| get(index) >= target);
        let falling = first(peak, last, |index| get(index) <= target);
        [rising, falling].into_iter().find(|&index| get(index) == target).unwrap_or(-1)
    }
}

/// The first index from `low` to `high` that holds, or `high`.
fn first(mut low: i32, mut high: i32, holds: impl Fn(i32) -> bool) -> i32 {
    while low < high {
        let middle = (low + high) / 2;
        if holds(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
