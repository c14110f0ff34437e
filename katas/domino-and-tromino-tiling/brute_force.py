# Cover the first free cell with every tile that fits. The same free cells are counted only once.

from functools import cache


class Solution:
    def numTilings(self, n: int) -> int:
        tiles = [{0, 1j}, {0, 1}, {0, 1j, 1}, {0, 1j, 1 + 1j}, {0, 1, 1 + 1j}, {0, 1, 1 - 1j}]

        @cache
        def ways(free: frozenset[complex]) -> int:
            if not free:
                return 1
            first = min(free, key=lambda cell: (cell.real, cell.imag))
            return sum(ways(free - placed) for tile in tiles if (placed := {first + cell for cell in tile}) <= free)

        return ways(frozenset(complex(column, row) for column in range(n) for row in (0, 1))) % (10**9 + 7)
