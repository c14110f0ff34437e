# expect wrong-answer: skips every later copy of a value, even right after taking the first.


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        found, chosen = [], []

        def extend(first: int) -> None:
            found.append(chosen.copy())
            for index in range(first, len(nums)):
                if index == 0 or nums[index] != nums[index - 1]:
                    chosen.append(nums[index])
                    extend(index + 1)
                    chosen.pop()

        extend(0)
        return found
