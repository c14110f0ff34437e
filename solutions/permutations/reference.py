# Backtracking: swap each unused number into the next place.


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found = []

        def fill(place: int) -> None:
            if place == len(nums):
                found.append(nums.copy())
            for index in range(place, len(nums)):
                nums[place], nums[index] = nums[index], nums[place]
                fill(place + 1)
                nums[place], nums[index] = nums[index], nums[place]

        fill(0)
        return found
