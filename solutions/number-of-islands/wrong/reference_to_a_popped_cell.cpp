// expect runtime-error: takes a reference to the front of the queue, and reads it after `pop` has freed it.

class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        queue<pair<int, int>> pending;
        auto sink = [&](int row, int column) {
            if (row < 0 || row >= ssize(grid) || column < 0 || column >= ssize(grid[0])) return;
            if (exchange(grid[row][column], '0') == '1') pending.emplace(row, column);
        };
        for (int top = 0; top < ssize(grid); ++top) {
            for (int left = 0; left < ssize(grid[0]); ++left) {
                sink(top, left);
                islands += !pending.empty();
                while (!pending.empty()) {
                    auto& [row, column] = pending.front();
                    pending.pop();
                    sink(row - 1, column);
                    sink(row + 1, column);
                    sink(row, column - 1);
                    sink(row, column + 1);
                }
            }
        }
        return islands;
    }
};
