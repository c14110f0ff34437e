# Boyer-Moore voting: let different numbers cancel each other.


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        candidate, lead = nums[0], 0
        for number in nums:
            if lead == 0:
                candidate = number
            lead += 1 if number == candidate else -1
        return candidate
