struct Solution {
    int uniquePaths(int m, int n) { return min(m, n) == 1 ? 1 : uniquePaths(m - 1, n) + uniquePaths(m, n - 1); }
};
