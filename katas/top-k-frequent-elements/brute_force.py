# Count each distinct number with a pass of its own, and sort. O(n²) time.


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        return sorted(set(nums), key=nums.count)[-k:]
