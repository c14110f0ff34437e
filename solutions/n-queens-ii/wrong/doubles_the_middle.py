# expect wrong-answer: uses the mirror symmetry, but doubles the boards that start in the middle column too.


class Solution:
    def totalNQueens(self, n: int) -> int:
        def ways(columns: int, leftwards: int, rightwards: int) -> int:
            if columns == (1 << n) - 1:
                return 1
            attacked, total = columns | leftwards | rightwards, 0
            for column in range(n):
                queen = 1 << column
                if not attacked & queen:
                    total += ways(columns | queen, (leftwards | queen) << 1, (rightwards | queen) >> 1)
            return total

        return 2 * sum(ways(1 << c, 2 << c, 1 << c >> 1) for c in range((n + 1) // 2))
