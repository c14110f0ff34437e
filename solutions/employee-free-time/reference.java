// Sort all intervals by their start. One that starts after the latest end so far follows a gap.
class Solution {
    public List<Interval> employeeFreeTime(List<List<Interval>> schedule) {
        List<Interval> busy = new ArrayList<>();
        schedule.forEach(busy::addAll);
        busy.sort(Comparator.comparingInt(work -> work.start));
        List<Interval> free = new ArrayList<>();
        int latest = busy.get(0).end;
        for (Interval work : busy) {
            if (work.start > latest) {
                free.add(new Interval(latest, work.start));
            }
            latest = Math.max(latest, work.end);
        }
        return free;
    }
}
