# expect wrong-answer: lets a bar reach only to the right, though it can extend over the taller bars on its left.


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        largest = 0
        rising: list[tuple[int, int]] = []
        for index, height in enumerate([*heights, 0]):
            start = index
            while rising and rising[-1][1] >= height:
                start, taller = rising.pop()
                largest = max(largest, taller * (index - start))
            rising.append((index, height))
        return largest
