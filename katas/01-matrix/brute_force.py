# Compare each cell with every zero. O((m n)²) time.


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        zeros = [(r, c) for r, line in enumerate(mat) for c, value in enumerate(line) if value == 0]
        return [[min(abs(r - y) + abs(c - x) for y, x in zeros) for c in range(len(mat[0]))] for r in range(len(mat))]
