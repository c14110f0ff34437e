# expect wrong-answer: stores the array that it keeps changing, not a copy.


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found = []

        def fill(place: int) -> None:
            if place == len(nums):
                found.append(nums)
            for index in range(place, len(nums)):
                nums[place], nums[index] = nums[index], nums[place]
                fill(place + 1)
                nums[place], nums[index] = nums[index], nums[place]

        fill(0)
        return found
