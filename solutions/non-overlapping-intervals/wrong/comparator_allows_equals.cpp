// expect runtime-error: sorts with `<=` instead of `<`, so `sort` runs off the vector when many ends are equal.

class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end(), [](auto& one, auto& other) { return one[1] <= other[1]; });
        int removed = 0, end = INT_MIN;
        for (const auto& interval : intervals) {
            if (interval[0] < end) {
                ++removed;
            } else {
                end = interval[1];
            }
        }
        return removed;
    }
};
