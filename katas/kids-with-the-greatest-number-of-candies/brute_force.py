# Compare each child with every child. O(n²) time.


class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        return [not any(other > amount + extraCandies for other in candies) for amount in candies]
