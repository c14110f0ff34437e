// Keep the intervals that lie wholly before or after the new one, and merge the rest into it.
class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals, vector<int>& newInterval) {
        vector<vector<int>> result;
        int start = newInterval[0], end = newInterval[1];
        size_t i = 0;
        for (; i < intervals.size() && intervals[i][1] < start; ++i) result.push_back(intervals[i]);
        for (; i < intervals.size() && intervals[i][0] <= end; ++i) {
            start = min(start, intervals[i][0]);
            end = max(end, intervals[i][1]);
        }
        result.push_back({start, end});
        result.insert(result.end(), intervals.begin() + i, intervals.end());
        return result;
    }
};
