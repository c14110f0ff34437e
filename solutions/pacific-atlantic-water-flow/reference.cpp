// Search uphill from the shore of each ocean, and keep the cells that both searches reach.
class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int m = heights.size(), n = heights[0].size();
        vector<vector<bool>> pacific(m, vector<bool>(n)), atlantic = pacific;
        for (int row = 0; row < m; ++row) {
            climb(heights, row, 0, 0, pacific);
            climb(heights, row, n - 1, 0, atlantic);
        }
        for (int column = 0; column < n; ++column) {
            climb(heights, 0, column, 0, pacific);
            climb(heights, m - 1, column, 0, atlantic);
        }
        vector<vector<int>> both;
        for (int row = 0; row < m; ++row) {
            for (int column = 0; column < n; ++column) {
                if (pacific[row][column] && atlantic[row][column]) both.push_back({row, column});
            }
        }
        return both;
    }

private:
    void climb(const vector<vector<int>>& heights, int row, int column, int from, vector<vector<bool>>& reached) {
        if (row < 0 || row == int(heights.size()) || column < 0 || column == int(heights[0].size())) return;
        int here = heights[row][column];
        if (reached[row][column] || here < from) return;
        reached[row][column] = true;
        climb(heights, row + 1, column, here, reached);
        climb(heights, row - 1, column, here, reached);
        climb(heights, row, column + 1, here, reached);
        climb(heights, row, column - 1, here, reached);
    }
};
