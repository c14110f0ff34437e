# Keep a stack of rising heights, each with the index from which it could start.


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        largest = 0
        rising: list[tuple[int, int]] = []
        for index, height in enumerate([*heights, 0]):
            start = index
            while rising and rising[-1][1] >= height:
                start, taller = rising.pop()
                largest = max(largest, taller * (index - start))
            rising.append((start, height))
        return largest
