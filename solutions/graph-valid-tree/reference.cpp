// A tree has n - 1 edges, and union-find shows that none of them closes a cycle.
class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        leader.resize(n);
        iota(leader.begin(), leader.end(), 0);
        for (const auto& edge : edges) {
            int one = find(edge[0]), other = find(edge[1]);
            if (one == other) return false;
            leader[one] = other;
        }
        return int(edges.size()) == n - 1;
    }

private:
    vector<int> leader;

    int find(int node) { return leader[node] == node ? node : leader[node] = find(leader[node]); }
};
