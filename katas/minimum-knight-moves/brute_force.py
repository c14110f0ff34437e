# List all the squares where the knight can be after 0, 1, 2 and more moves.
from itertools import permutations


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        jumps = [complex(a, b) for a, b in permutations((-2, -1, 1, 2), 2) if a + b]
        squares, moves = {0j}, 0
        while complex(x, y) not in squares:
            squares, moves = {square + jump for square in squares for jump in jumps}, moves + 1
        return moves
