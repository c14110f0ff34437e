// The paths to a cell are the paths to the cell above it, plus those to the cell on its left.
class Solution {
public:
    int uniquePaths(int m, int n) {
        vector<int> paths(n, 1);
        for (int row = 1; row < m; ++row) {
            for (int column = 1; column < n; ++column) paths[column] += paths[column - 1];
        }
        return paths.back();
    }
};
