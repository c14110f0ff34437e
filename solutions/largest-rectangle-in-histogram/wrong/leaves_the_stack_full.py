# expect wrong-answer: never measures the bars that are still on the stack at the end.


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        largest = 0
        rising: list[tuple[int, int]] = []
        for index, height in enumerate(heights):
            start = index
            while rising and rising[-1][1] >= height:
                start, taller = rising.pop()
                largest = max(largest, taller * (index - start))
            rising.append((start, height))
        return largest
