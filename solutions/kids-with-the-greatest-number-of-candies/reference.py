# Compare each child's new amount with the old maximum.


class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        most = max(candies)
        return [amount + extraCandies >= most for amount in candies]
