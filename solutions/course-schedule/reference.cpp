// Kahn's topological sort: keep taking a course that waits for nothing.
class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<int> waitsFor(numCourses), order;
        vector<vector<int>> unlocks(numCourses);
        for (const auto& pair : prerequisites) {
            ++waitsFor[pair[0]];
            unlocks[pair[1]].push_back(pair[0]);
        }
        for (int course = 0; course < numCourses; ++course) {
            if (waitsFor[course] == 0) order.push_back(course);
        }
        for (size_t i = 0; i < order.size(); ++i) {
            for (int course : unlocks[order[i]]) {
                if (--waitsFor[course] == 0) order.push_back(course);
            }
        }
        return int(order.size()) == numCourses;
    }
};
