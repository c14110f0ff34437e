# Delete each item in turn, and measure the runs. O(n²) time.


class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        text = "".join(map(str, nums))
        return max(len(run) for index in range(len(text)) for run in (text[:index] + text[index + 1 :]).split("0"))
