# Remember the numbers in a hash set.


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen: set[int] = set()
        for number in nums:
            if number in seen:
                return True
            seen.add(number)
        return False
