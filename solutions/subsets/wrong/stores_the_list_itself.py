# expect wrong-answer: stores the list that it keeps changing, not a copy, so every subset ends up empty.


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found, chosen = [], []

        def extend(first: int) -> None:
            found.append(chosen)
            for index in range(first, len(nums)):
                chosen.append(nums[index])
                extend(index + 1)
                chosen.pop()

        extend(0)
        return found
