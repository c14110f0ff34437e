// Keep the intervals that lie wholly before or after the new one, and merge the rest into it.
class Solution {
    public int[][] insert(int[][] intervals, int[] newInterval) {
        List<int[]> result = new ArrayList<>();
        int start = newInterval[0], end = newInterval[1], i = 0;
        for (; i < intervals.length && intervals[i][1] < start; i++) result.add(intervals[i]);
        for (; i < intervals.length && intervals[i][0] <= end; i++) {
            start = Math.min(start, intervals[i][0]);
            end = Math.max(end, intervals[i][1]);
        }
        result.add(new int[] {start, end});
        for (; i < intervals.length; i++) result.add(intervals[i]);
        return result.toArray(new int[0][]);
    }
}
