# expect wrong-answer: takes the number that was just added for the largest pick.
from heapq import heapify, heappop, heappush


class Solution:
    def smallestRange(self, nums: list[list[int]]) -> list[int]:
        picks = [(numbers[0], row, 0) for row, numbers in enumerate(nums)]
        heapify(picks)
        largest = max(picks)[0]
        best = [picks[0][0], largest]
        while True:
            smallest, row, index = heappop(picks)
            if largest - smallest < best[1] - best[0]:
                best = [smallest, largest]
            if index + 1 == len(nums[row]):
                return best
            heappush(picks, (nums[row][index + 1], row, index + 1))
            largest = nums[row][index + 1]
