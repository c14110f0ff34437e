# Follows the solution, and prints the answer to each board on standard input: its side, then its cells.
import sys

for line in sys.stdin:
    side, *cells = map(int, line.split())
    board = [cells[start : start + side] for start in range(0, len(cells), side)]
    print(Solution().snakesAndLadders(board))  # type: ignore[name-defined]  # noqa: F821
