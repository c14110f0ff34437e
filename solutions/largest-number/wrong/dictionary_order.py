# expect wrong-answer: sorts the numbers as plain strings, which is wrong when one starts with another.


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        def compare(a: str, b: str) -> int:
            return int(b + a) - int(a + b)

        joined = "".join(sorted(map(str, nums), reverse=True))
        return "0" if joined[0] == "0" else joined
