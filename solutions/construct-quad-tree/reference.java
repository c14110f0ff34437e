// Build the four quarters, and merge them if they are equal leaves.
class Solution {
    public Node construct(int[][] grid) {
        return build(grid, 0, 0, grid.length);
    }

    private static Node build(int[][] grid, int top, int left, int side) {
        if (side == 1) {
            return new Node(grid[top][left] == 1, true);
        }
        int half = side / 2;
        Node[] quarters = new Node[4];
        boolean areAlike = true;
        for (int index = 0; index < 4; index++) {
            quarters[index] = build(grid, top + index / 2 * half, left + index % 2 * half, half);
            areAlike &= quarters[index].isLeaf && quarters[index].val == quarters[0].val;
        }
        return areAlike ? quarters[0] : new Node(true, false, quarters[0], quarters[1], quarters[2], quarters[3]);
    }
}
