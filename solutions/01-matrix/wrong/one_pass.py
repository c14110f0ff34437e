# expect wrong-answer: looks only up and to the left, so it misses the zeros below and to the right.


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        for r, line in enumerate(mat):
            for c, value in enumerate(line):
                if value:
                    line[c] = 1 + min(mat[r - 1][c] if r else 10**4, line[c - 1] if c else 10**4)
        return mat
