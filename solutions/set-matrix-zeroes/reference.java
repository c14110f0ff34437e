// Use the first row to mark which columns to clear.
class Solution {
    public void setZeroes(int[][] matrix) {
        int[] first = matrix[0];
        boolean firstHasZero = hasZero(first);
        for (int[] row : matrix) {
            for (int column = 0; column < row.length; column++) {
                if (row[column] == 0) first[column] = 0;
            }
        }
        for (int row = matrix.length - 1; row >= 0; row--) {
            boolean clearsRow = row > 0 ? hasZero(matrix[row]) : firstHasZero;
            for (int column = 0; column < first.length; column++) {
                if (clearsRow || first[column] == 0) matrix[row][column] = 0;
            }
        }
    }

    private boolean hasZero(int[] row) {
        return Arrays.stream(row).anyMatch(value -> value == 0);
    }
}
