# Sort the numbers so that each pair is in the order that gives the larger joined string.
from functools import cmp_to_key


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        def compare(a: str, b: str) -> int:
            return int(b + a) - int(a + b)

        joined = "".join(sorted(map(str, nums), key=cmp_to_key(compare)))
        return "0" if joined[0] == "0" else joined
