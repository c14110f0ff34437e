// Three binary searches: for the peak, then on the way up, then on the way down.
var findInMountainArray = function (target, mountainArr) {
  // The first index from `low` to `high` that holds, or `high`.
  const first = (low, high, holds) => {
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  const last = mountainArr.length() - 1;
  const peak = first(0, last, (at) => mountainArr.get(at) > mountainArr.get(at + 1));
  const rising = first(0, peak, (at) => mountainArr.get(at) >= target);
  const falling = first(peak, last, (at) => mountainArr.get(at) <= target);
  return [rising, falling].find((at) => mountainArr.get(at) === target) ?? -1;
};
