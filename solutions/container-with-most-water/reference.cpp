// Start with the widest pair, and move the shorter wall inwards.
class Solution {
public:
    int maxArea(vector<int>& height) {
        int left = 0, right = height.size() - 1, most = 0;
        while (left < right) {
            most = max(most, min(height[left], height[right]) * (right - left));
            if (height[left] < height[right]) {
                ++left;
            } else {
                --right;
            }
        }
        return most;
    }
};
