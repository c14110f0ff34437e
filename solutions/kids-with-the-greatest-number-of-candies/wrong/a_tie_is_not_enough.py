# expect wrong-answer: wants more than the maximum, though an equal amount counts.


class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        most = max(candies)
        return [amount + extraCandies > most for amount in candies]
