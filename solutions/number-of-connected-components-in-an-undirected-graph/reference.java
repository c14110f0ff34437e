// Union-find: join the two ends of each edge, and count the leaders that are left.
class Solution {
    public int countComponents(int n, int[][] edges) {
        int[] leader = new int[n];
        Arrays.setAll(leader, node -> node);
        int components = n;
        for (int[] edge : edges) {
            int one = find(leader, edge[0]), other = find(leader, edge[1]);
            if (one != other) components--;
            leader[one] = other;
        }
        return components;
    }

    private int find(int[] leader, int node) {
        if (leader[node] != node) leader[node] = find(leader, leader[node]);
        return leader[node];
    }
}
