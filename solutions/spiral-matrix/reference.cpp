// Read one side at a time, and move that boundary inwards.
class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        vector<int> spiral;
        int top = 0, bottom = matrix.size() - 1, left = 0, right = matrix[0].size() - 1;
        for (; top <= bottom && left <= right; ++top, --bottom, ++left, --right) {
            for (int column = left; column <= right; ++column) spiral.push_back(matrix[top][column]);
            for (int row = top + 1; row <= bottom; ++row) spiral.push_back(matrix[row][right]);
            if (top == bottom || left == right) break;
            for (int column = right - 1; column >= left; --column) spiral.push_back(matrix[bottom][column]);
            for (int row = bottom - 1; row > top; --row) spiral.push_back(matrix[row][left]);
        }
        return spiral;
    }
};
