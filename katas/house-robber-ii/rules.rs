//! Some long streets hold no money at all: a memo in which 0 means "not known yet" remembers nothing there.

pub fn build(mut nums: Vec<i32>, is_bare: bool) -> Vec<i32> {
    if is_bare && nums.len() > 60 {
        nums.fill(0);
    }
    nums
}
