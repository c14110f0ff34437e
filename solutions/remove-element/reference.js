// Copy each item that stays to the next free place at the front.
var removeElement = function (nums, val) {
  let kept = 0;
  for (const num of nums) {
    if (num !== val) nums[kept++] = num;
  }
  return kept;
};
