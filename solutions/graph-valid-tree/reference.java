// A tree has n - 1 edges, and union-find shows that none of them closes a cycle.
class Solution {
    public boolean validTree(int n, int[][] edges) {
        int[] leader = new int[n];
        Arrays.setAll(leader, node -> node);
        for (int[] edge : edges) {
            int one = find(leader, edge[0]), other = find(leader, edge[1]);
            if (one == other) return false;
            leader[one] = other;
        }
        return edges.length == n - 1;
    }

    private int find(int[] leader, int node) {
        if (leader[node] != node) leader[node] = find(leader, leader[node]);
        return leader[node];
    }
}
