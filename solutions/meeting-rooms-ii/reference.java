// Sweep through time, and count the meetings in progress.
class Solution {
    public int minMeetingRooms(int[][] intervals) {
        Map<Integer, Integer> changes = new TreeMap<>();
        for (int[] meeting : intervals) {
            changes.merge(meeting[0], 1, Integer::sum);
            changes.merge(meeting[1], -1, Integer::sum);
        }
        int inUse = 0, most = 0;
        for (int change : changes.values()) {
            inUse += change;
            most = Math.max(most, inUse);
        }
        return most;
    }
}
