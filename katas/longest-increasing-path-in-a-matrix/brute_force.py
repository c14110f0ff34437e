# List the cells where a path of 1, 2, 3 and more cells can end. O((m n)²) time.


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        value = {complex(r, c): number for r, line in enumerate(matrix) for c, number in enumerate(line)}
        ends, length = set(value), 0
        while ends:
            ends = {end + step for end in ends for step in (1, -1, 1j, -1j) if value.get(end + step, -1) > value[end]}
            length += 1
        return length
