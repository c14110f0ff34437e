# expect wrong-answer: skips equal neighbours without sorting, so it repeats subsets when the copies are apart.


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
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
