# expect wrong-answer: returns all the zeros when every number is 0.
from functools import cmp_to_key


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        def compare(a: str, b: str) -> int:
            return int(b + a) - int(a + b)

        joined = "".join(sorted(map(str, nums), key=cmp_to_key(compare)))
        return joined
