// Build the four quarters, and merge them if they are equal leaves.
class Solution {
public:
    Node* construct(vector<vector<int>>& grid) { return build(grid, 0, 0, grid.size()); }

private:
    static Node* build(const vector<vector<int>>& grid, int top, int left, int side) {
        if (side == 1) return new Node(grid[top][left] == 1, true);
        const int half = side / 2;
        const array quarters{build(grid, top, left, half), build(grid, top, left + half, half),
                             build(grid, top + half, left, half), build(grid, top + half, left + half, half)};
        const auto is_alike = [&](Node* quarter) { return quarter->isLeaf && quarter->val == quarters[0]->val; };
        if (!ranges::all_of(quarters, is_alike)) {
            return new Node(true, false, quarters[0], quarters[1], quarters[2], quarters[3]);
        }
        for (int spare = 1; spare < 4; ++spare) delete quarters[spare];
        return quarters[0];
    }
};
