# expect wrong-answer: checks the diagonals against the row above only.


class Solution:
    def totalNQueens(self, n: int) -> int:
        def ways(columns: int, leftwards: int, rightwards: int) -> int:
            if columns == (1 << n) - 1:
                return 1
            attacked, total = columns | leftwards | rightwards, 0
            for column in range(n):
                queen = 1 << column
                if not attacked & queen:
                    total += ways(columns | queen, queen << 1, queen >> 1)
            return total

        return ways(0, 0, 0)
