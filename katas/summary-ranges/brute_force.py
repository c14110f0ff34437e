# Search for the numbers that have no neighbour below, and for those that have none above. O(n²) time.


class Solution:
    def summaryRanges(self, nums: list[int]) -> list[str]:
        starts, ends = ([number for number in nums if number + step not in nums] for step in (-1, 1))
        return [f"{start}->{end}" if start < end else f"{start}" for start, end in zip(starts, ends)]
