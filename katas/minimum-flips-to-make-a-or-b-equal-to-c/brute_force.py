# For each position, try all four pairs of new bits.


class Solution:
    def minFlips(self, a: int, b: int, c: int) -> int:
        columns = zip(*(map(int, f"{number:030b}") for number in (a, b, c)))
        return sum(min((x != i) + (y != j) for i in (0, 1) for j in (0, 1) if i | j == z) for x, y, z in columns)
