//! Binary search for the start of the best window of k items.

impl Solution {
    pub fn find_closest_elements(arr: Vec<i32>, k: i32, x: i32) -> Vec<i32> {
        let k = k as usize;
        let (mut low, mut high) = (0, arr.len() - k);
        while low < high {
            let start = (low + high) / 2;
            if x - arr[start] > arr[start + k] - x {
                low = start + 1;
            } else {
                high = start;
            }
        }
        arr[low..low + k].to_vec()
    }
}
