# expect wrong-answer: recurses with `first + 1` in place of `index + 1`, which repeats numbers and subsets.


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found, chosen = [], []

        def extend(first: int) -> None:
            found.append(chosen.copy())
            for index in range(first, len(nums)):
                chosen.append(nums[index])
                extend(first + 1)
                chosen.pop()

        extend(0)
        return found
