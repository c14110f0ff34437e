# Use Python's integers, which have no limit.


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        return [int(digit) for digit in str(int("".join(map(str, digits))) + 1)]
