# Look at every cell in every minute. O((m n)²) time.


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        state = {complex(r, c): value for r, line in enumerate(grid) for c, value in enumerate(line) if value}
        for minute in range(len(state) + 1):
            if 1 not in state.values():
                return minute
            state = {cell: max(state.get(cell + step, 0) for step in (0, 1, -1, 1j, -1j)) for cell in state}
        return -1
