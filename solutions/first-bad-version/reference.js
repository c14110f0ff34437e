// Binary search. The first bad version always lies between `low` and `high`.
var solution = function (isBadVersion) {
  return function (n) {
    let [low, high] = [1, n];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (isBadVersion(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  };
};
