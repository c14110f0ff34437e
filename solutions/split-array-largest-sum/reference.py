# Binary search for the largest sum. For each guess, make every part as long as possible.


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        def parts_needed(limit: int) -> int:
            parts, total = 1, 0
            for number in nums:
                if total + number > limit:
                    parts, total = parts + 1, 0
                total += number
            return parts

        low, high = max(nums), sum(nums)
        while low < high:
            limit = (low + high) // 2
            low, high = (low, limit) if parts_needed(limit) <= k else (limit + 1, high)
        return low
