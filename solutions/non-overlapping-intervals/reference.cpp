// Sort by end, and keep each interval that starts after the last kept one ends.
class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end(), [](const auto& one, const auto& other) { return one[1] < other[1]; });
        int freeFrom = INT_MIN, removed = 0;
        for (const auto& interval : intervals) {
            if (interval[0] >= freeFrom) {
                freeFrom = interval[1];
            } else {
                ++removed;
            }
        }
        return removed;
    }
};
