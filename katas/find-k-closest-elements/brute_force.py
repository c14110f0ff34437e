# Sort by distance, take k, and sort again. O(n log n) time.


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        return sorted(sorted(arr, key=lambda number: (abs(number - x), number))[:k])
