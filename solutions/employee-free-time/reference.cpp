// Sort all intervals by their start. One that starts after the latest end so far follows a gap.
class Solution {
public:
    vector<Interval> employeeFreeTime(vector<vector<Interval>> schedule) {
        vector<Interval> busy, free;
        for (const auto& employee : schedule) busy.insert(busy.end(), employee.begin(), employee.end());
        ranges::sort(busy, {}, &Interval::start);
        int latest = busy[0].end;
        for (const Interval& work : busy) {
            if (work.start > latest) free.emplace_back(latest, work.start);
            latest = max(latest, work.end);
        }
        return free;
    }
};
