//! Only one sum is the nearest.

pub fn validate(mut nums: Vec<i32>, target: i32) -> String {
    nums.sort_unstable();
    let (mut below, mut above) = (i32::MAX, i32::MAX);
    for first in 0..nums.len() {
        let mut rest = &nums[first + 1..];
        while let [low, .., high] = rest {
            let excess = nums[first] + low + high - target;
            if excess < 0 {
                (below, rest) = (below.min(-excess), &rest[1..]);
            } else {
                (above, rest) = (above.min(excess), &rest[..rest.len() - 1]);
            }
        }
    }
    if below == above { "two different sums are equally near".into() } else { String::new() }
}
