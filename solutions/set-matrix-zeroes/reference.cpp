// Use the first row to mark which columns to clear.
class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        auto hasZero = [](const vector<int>& row) { return find(row.begin(), row.end(), 0) != row.end(); };
        vector<int>& first = matrix[0];
        bool firstHasZero = hasZero(first);
        for (const auto& row : matrix) {
            for (size_t column = 0; column < row.size(); ++column) {
                if (row[column] == 0) first[column] = 0;
            }
        }
        for (int row = matrix.size() - 1; row >= 0; --row) {
            bool clearsRow = row > 0 ? hasZero(matrix[row]) : firstHasZero;
            for (size_t column = 0; column < first.size(); ++column) {
                if (clearsRow || first[column] == 0) matrix[row][column] = 0;
            }
        }
    }
};
