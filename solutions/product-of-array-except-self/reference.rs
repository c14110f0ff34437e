//! Multiply the product of each prefix by the product of each suffix.

impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut products = vec![1; nums.len()];
        for index in 1..nums.len() {
            products[index] = products[index - 1] * nums[index - 1];
        }
        let mut right = 1;
        for (product, number) in products.iter_mut().zip(&nums).rev() {
            *product *= right;
            right *= number;
        }
        products
    }
}
