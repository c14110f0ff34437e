# Merge each interval with all the earlier results that it touches. O(n²) time.
from itertools import chain


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged: list[list[int]] = []
        for start, end in intervals:
            touched = [old for old in merged if old[0] <= end and start <= old[1]]
            ends = [start, end, *chain(*touched)]
            merged = [old for old in merged if old not in touched] + [[min(ends), max(ends)]]
        return merged
