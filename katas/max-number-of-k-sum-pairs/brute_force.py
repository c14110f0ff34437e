# Search the list for each number's partner. O(n²) time.


class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        pairs = 0
        while nums:
            if (partner := k - nums.pop()) in nums:
                nums.remove(partner)
                pairs += 1
        return pairs
