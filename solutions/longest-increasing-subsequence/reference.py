# For each length, keep the lowest number in which an increasing subsequence of that length can end.
from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        lowest_ends: list[int] = []
        for number in nums:
            length = bisect_left(lowest_ends, number)
            if length == len(lowest_ends):
                lowest_ends.append(number)
            else:
                lowest_ends[length] = number
        return len(lowest_ends)
