# expect wrong-answer: does not undo a swap, so some arrangements come twice and others never.


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found = []

        def fill(place: int) -> None:
            if place == len(nums):
                found.append(nums.copy())
            for index in range(place, len(nums)):
                nums[place], nums[index] = nums[index], nums[place]
                fill(place + 1)

        fill(0)
        return found
