# expect wrong-answer: compares each count with the next, without sorting the counts.
from collections import Counter


class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        counts = list(Counter(arr).values())
        return all(one != other for one, other in zip(counts, counts[1:]))
