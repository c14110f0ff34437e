# expect wrong-answer: counts runs of equal neighbours, without sorting the array.
from itertools import groupby


class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        counts = [len(list(run)) for _, run in groupby(arr)]
        return len(set(counts)) == len(counts)
