# Compare the counts of each two values. O(n³) time.
from itertools import combinations


class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        return all(arr.count(one) != arr.count(other) for one, other in combinations(set(arr), 2))
