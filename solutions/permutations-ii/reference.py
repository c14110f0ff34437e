# Backtracking over the different values, with a count of the copies that are left.
from collections import Counter


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        left = Counter(nums)
        orders = []
        order: list[int] = []

        def extend() -> None:
            if len(order) == len(nums):
                orders.append(order.copy())
            for value in left:
                if left[value]:
                    left[value] -= 1
                    order.append(value)
                    extend()
                    order.pop()
                    left[value] += 1

        extend()
        return orders
