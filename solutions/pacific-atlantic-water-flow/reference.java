// Search uphill from the shore of each ocean, and keep the cells that both searches reach.
class Solution {
    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int m = heights.length, n = heights[0].length;
        boolean[][] pacific = new boolean[m][n], atlantic = new boolean[m][n];
        for (int row = 0; row < m; row++) {
            climb(heights, row, 0, 0, pacific);
            climb(heights, row, n - 1, 0, atlantic);
        }
        for (int column = 0; column < n; column++) {
            climb(heights, 0, column, 0, pacific);
            climb(heights, m - 1, column, 0, atlantic);
        }
        List<List<Integer>> both = new ArrayList<>();
        for (int row = 0; row < m; row++) {
            for (int column = 0; column < n; column++) {
                if (pacific[row][column] && atlantic[row][column]) both.add(List.of(row, column));
            }
        }
        return both;
    }

    private void climb(int[][] heights, int row, int column, int from, boolean[][] reached) {
        if (row < 0 || row == heights.length || column < 0 || column == heights[0].length) return;
        int here = heights[row][column];
        if (reached[row][column] || here < from) return;
        reached[row][column] = true;
        climb(heights, row + 1, column, here, reached);
        climb(heights, row - 1, column, here, reached);
        climb(heights, row, column + 1, here, reached);
        climb(heights, row, column - 1, here, reached);
    }
}
