# Backtracking: record the current subset, then extend it with each later number.


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found, chosen = [], []

        def extend(first: int) -> None:
            found.append(chosen.copy())
            for index in range(first, len(nums)):
                chosen.append(nums[index])
                extend(index + 1)
                chosen.pop()

        extend(0)
        return found
