# expect wrong-answer: writes a run only when it sees a gap after it.


class Solution:
    def summaryRanges(self, nums: list[int]) -> list[str]:
        runs, start = [], 0
        for end, number in enumerate(nums):
            if end + 1 < len(nums) and nums[end + 1] != number + 1:
                runs.append(str(number) if start == end else f"{nums[start]}->{number}")
                start = end + 1
        return runs
