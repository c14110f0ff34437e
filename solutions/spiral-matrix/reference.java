// Read one side at a time, and move that boundary inwards.
class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        List<Integer> spiral = new ArrayList<>();
        int top = 0, bottom = matrix.length - 1, left = 0, right = matrix[0].length - 1;
        for (; top <= bottom && left <= right; top++, bottom--, left++, right--) {
            for (int column = left; column <= right; column++) spiral.add(matrix[top][column]);
            for (int row = top + 1; row <= bottom; row++) spiral.add(matrix[row][right]);
            if (top == bottom || left == right) break;
            for (int column = right - 1; column >= left; column--) spiral.add(matrix[bottom][column]);
            for (int row = bottom - 1; row > top; row--) spiral.add(matrix[row][left]);
        }
        return spiral;
    }
}
