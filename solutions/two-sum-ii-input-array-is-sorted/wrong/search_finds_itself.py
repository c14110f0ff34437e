# expect wrong-answer: searches the whole array for the complement, so half the target pairs with itself.
from bisect import bisect_left


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        for index, number in enumerate(numbers):
            other = bisect_left(numbers, target - number)
            if other < len(numbers) and numbers[other] == target - number:
                return [index + 1, other + 1]
        return []
