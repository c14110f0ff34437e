//! Long lists are shuffled unless they are sorted: regular patterns make a right quickselect quadratic.

pub fn build(mut nums: Vec<i32>, k: i32) -> (Vec<i32>, i32) {
    if nums.len() > 2000 && !nums.is_sorted() && !nums.iter().rev().is_sorted() {
        let mut state: u64 = 1;
        for index in 1..nums.len() {
            state = state * 48_271 % 2_147_483_647;
            nums.swap(index, state as usize % (index + 1));
        }
    }
    (nums, k)
}
