# Three binary searches: for the peak, then on the way up, then on the way down.
from __future__ import annotations

from collections.abc import Callable


class Solution:
    def findInMountainArray(self, target: int, mountainArr: MountainArray) -> int:
        get, length = mountainArr.get, mountainArr.length()

        def first(low: int, high: int, holds: Callable[[int], bool]) -> int:
            """The first index from `low` to `high` that holds, or `high`."""
            while low < high:
                middle = (low + high) // 2
                if holds(middle):
                    high = middle
                else:
                    low = middle + 1
            return low

        peak = first(0, length - 1, lambda index: get(index) > get(index + 1))
        rising = first(0, peak, lambda index: get(index) >= target)
        if get(rising) == target:
            return rising
        falling = first(peak, length - 1, lambda index: get(index) <= target)
        return falling if get(falling) == target else -1
