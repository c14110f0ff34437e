# expect wrong-answer: compares absolute distances, which cannot tell the direction when both items are equal.


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        low, high = 0, len(arr) - k
        while low < high:
            start = (low + high) // 2
            if abs(x - arr[start]) > abs(arr[start + k] - x):
                low = start + 1
            else:
                high = start
        return arr[low : low + k]
