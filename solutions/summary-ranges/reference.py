# Close the current run wherever the next number is not one higher.


class Solution:
    def summaryRanges(self, nums: list[int]) -> list[str]:
        runs, start = [], 0
        for end, number in enumerate(nums):
            if end + 1 == len(nums) or nums[end + 1] != number + 1:
                runs.append(str(number) if start == end else f"{nums[start]}->{number}")
                start = end + 1
        return runs
