# expect wrong-answer: never steps onto a negative coordinate, though some shortest ways near the start do.


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        def folded(a: int, b: int) -> tuple[int, int]:
            a, b = abs(a), abs(b)
            return (a, b) if a < b else (b, a)

        jumps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
        seen, level, moves = {(0, 0)}, {(0, 0)}, 0
        while folded(x, y) not in level:
            level = {folded(a + da, b + db) for a, b in level for da, db in jumps if a + da >= 0 and b + db >= 0} - seen
            seen |= level
            moves += 1
        return moves
