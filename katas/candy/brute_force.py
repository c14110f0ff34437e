# Go through the row n times, and repair every broken rule. O(n²) time.
from itertools import product


class Solution:
    def candy(self, ratings: list[int]) -> int:
        candies = [1] * len(ratings)
        for _, left in product(ratings, range(len(ratings) - 1)):
            for child, other in ((left, left + 1), (left + 1, left)):
                if ratings[child] > ratings[other] and candies[child] <= candies[other]:
                    candies[child] = candies[other] + 1
        return sum(candies)
