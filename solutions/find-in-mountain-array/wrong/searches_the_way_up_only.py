# expect wrong-answer: searches only the rising side.
from __future__ import annotations


class Solution:
    def findInMountainArray(self, target: int, mountainArr: MountainArray) -> int:
        low, high = 0, mountainArr.length() - 1
        while low < high:
            middle = (low + high) // 2
            height = mountainArr.get(middle)
            if height >= target or height > mountainArr.get(middle + 1):
                high = middle
            else:
                low = middle + 1
        return low if mountainArr.get(low) == target else -1
