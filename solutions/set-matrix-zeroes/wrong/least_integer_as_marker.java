// expect wrong-answer: marks the cells to clear with Integer.MIN_VALUE, which the matrix may hold too.

class Solution {
    public void setZeroes(int[][] matrix) {
        for (int row = 0; row < matrix.length; row++) {
            for (int column = 0; column < matrix[0].length; column++) {
                if (matrix[row][column] == 0) mark(matrix, row, column);
            }
        }
        for (int[] cells : matrix) {
            for (int column = 0; column < cells.length; column++) {
                if (cells[column] == Integer.MIN_VALUE) cells[column] = 0;
            }
        }
    }

    private void mark(int[][] matrix, int row, int column) {
        for (int[] cells : matrix) {
            if (cells[column] != 0) cells[column] = Integer.MIN_VALUE;
        }
        for (int other = 0; other < matrix[row].length; other++) {
            if (matrix[row][other] != 0) matrix[row][other] = Integer.MIN_VALUE;
        }
    }
}
