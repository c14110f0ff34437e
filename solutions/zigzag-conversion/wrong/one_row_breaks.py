# expect runtime-error: has no special case for one row, where the walk leaves the rows at once.


class Solution:
    def convert(self, s: str, numRows: int) -> str:
        rows: list[list[str]] = [[] for _ in range(numRows)]
        row, step = 0, 1
        for character in s:
            rows[row].append(character)
            row += step
            if row in (0, numRows - 1):
                step = -step
        return "".join(map("".join, rows))
