# Compute each number by itself, as a binomial coefficient.
from math import comb


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        return [[comb(row, place) for place in range(row + 1)] for row in range(numRows)]
