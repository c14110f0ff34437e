# expect wrong-answer: computes the moves from the distance and the colour of the square, which is wrong near the start.


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        moves = max((x + 1) // 2, (y + 1) // 2, (x + y + 2) // 3)
        return moves + (moves + x + y) % 2
