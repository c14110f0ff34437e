// Union-find: join the two ends of each edge, and count the leaders that are left.
class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        leader.resize(n);
        iota(leader.begin(), leader.end(), 0);
        int components = n;
        for (const auto& edge : edges) {
            int one = find(edge[0]), other = find(edge[1]);
            if (one != other) --components;
            leader[one] = other;
        }
        return components;
    }

private:
    vector<int> leader;

    int find(int node) { return leader[node] == node ? node : leader[node] = find(leader[node]); }
};
