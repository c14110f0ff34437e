# Count the values, and put the counts in a set.
from collections import Counter


class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        counts = Counter(arr).values()
        return len(set(counts)) == len(counts)
