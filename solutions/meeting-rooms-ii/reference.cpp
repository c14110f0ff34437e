// Sweep through time, and count the meetings in progress.
class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        vector<pair<int, int>> changes;
        for (const auto& meeting : intervals) {
            changes.emplace_back(meeting[0], 1);
            changes.emplace_back(meeting[1], -1);
        }
        sort(changes.begin(), changes.end());
        int inUse = 0, most = 0;
        for (auto [time, change] : changes) {
            inUse += change;
            most = max(most, inUse);
        }
        return most;
    }
};
