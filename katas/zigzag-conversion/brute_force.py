# Sort the indices by their distance from the nearest top of the zigzag.


class Solution:
    def convert(self, s: str, numRows: int) -> str:
        period = max(1, 2 * numRows - 2)
        return "".join(s[index] for index in sorted(range(len(s)), key=lambda i: min(i % period, -i % period)))
