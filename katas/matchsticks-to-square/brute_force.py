# Collect the four lengths that every choice of sides gives.


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        squares = {(0, 0, 0, 0)}
        for stick in matchsticks:
            squares = {
                new
                for a, b, c, d in squares
                for new in ((a + stick, b, c, d), (a, b + stick, c, d), (a, b, c + stick, d), (a, b, c, d + stick))
            }
        return any(a == b == c == d for a, b, c, d in squares)
