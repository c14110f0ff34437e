# expect wrong-answer: moves right when both items are equally near.


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        low, high = 0, len(arr) - k
        while low < high:
            start = (low + high) // 2
            if x - arr[start] >= arr[start + k] - x:
                low = start + 1
            else:
                high = start
        return arr[low : low + k]
