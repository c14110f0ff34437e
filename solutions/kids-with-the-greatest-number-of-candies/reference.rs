//! Compare each child's new amount with the old maximum.

impl Solution {
    pub fn kids_with_candies(candies: Vec<i32>, extra_candies: i32) -> Vec<bool> {
        let most = candies.iter().copied().fold(0, i32::max);
        candies.into_iter().map(|amount| amount + extra_candies >= most).collect()
    }
}
