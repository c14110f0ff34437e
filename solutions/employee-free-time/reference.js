// Sort all intervals by their start. One that starts after the latest end so far follows a gap.
var employeeFreeTime = function (schedule) {
  const busy = schedule.flat().sort((one, other) => one.start - other.start);
  const free = [];
  let latest = busy[0].end;
  for (const { start, end } of busy) {
    if (start > latest) free.push(new Interval(latest, start));
    latest = Math.max(latest, end);
  }
  return free;
};
