# expect wrong-answer: adds the smallest number of each row, though those need not be adjacent.


class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        return sum(map(min, triangle))
