// Turn the matrix upside down, and then transpose it.
class Solution {
    public void rotate(int[][] matrix) {
        Collections.reverse(Arrays.asList(matrix));
        for (int row = 0; row < matrix.length; row++) {
            for (int column = 0; column < row; column++) {
                int value = matrix[row][column];
                matrix[row][column] = matrix[column][row];
                matrix[column][row] = value;
            }
        }
    }
}
