# Multiply the product of each prefix by the product of each suffix.


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = [1] * len(nums)
        for index in range(1, len(nums)):
            products[index] = products[index - 1] * nums[index - 1]
        right = 1
        for index in reversed(range(len(nums))):
            products[index] *= right
            right *= nums[index]
        return products
