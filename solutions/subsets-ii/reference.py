# Sort, then backtrack, and try each distinct value only once as the next number.


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        found, chosen = [], []

        def extend(first: int) -> None:
            found.append(chosen.copy())
            for index in range(first, len(nums)):
                if index == first or nums[index] != nums[index - 1]:
                    chosen.append(nums[index])
                    extend(index + 1)
                    chosen.pop()

        extend(0)
        return found
