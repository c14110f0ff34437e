// Multiply the product of each prefix by the product of each suffix.
class Solution {
    public int[] productExceptSelf(int[] nums) {
        int[] products = new int[nums.length];
        products[0] = 1;
        for (int i = 1; i < nums.length; i++) products[i] = products[i - 1] * nums[i - 1];
        for (int i = nums.length - 1, right = 1; i >= 0; i--) {
            products[i] *= right;
            right *= nums[i];
        }
        return products;
    }
}
