// Multiply the product of each prefix by the product of each suffix.
class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        int n = nums.size();
        vector<int> products(n, 1);
        for (int i = 1; i < n; ++i) products[i] = products[i - 1] * nums[i - 1];
        for (int i = n - 1, right = 1; i >= 0; --i) {
            products[i] *= right;
            right *= nums[i];
        }
        return products;
    }
};
