# Binary search for the start of the best window of k items.


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        low, high = 0, len(arr) - k
        while low < high:
            start = (low + high) // 2
            if x - arr[start] > arr[start + k] - x:
                low = start + 1
            else:
                high = start
        return arr[low : low + k]
