# expect wrong-answer: reads the items one by one, which takes more than 100 calls.
from __future__ import annotations


class Solution:
    def findInMountainArray(self, target: int, mountainArr: MountainArray) -> int:
        return next((index for index in range(mountainArr.length()) if mountainArr.get(index) == target), -1)
