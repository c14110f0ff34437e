# Count the bits of each number separately. O(n log n) time.


class Solution:
    def countBits(self, n: int) -> list[int]:
        return [bin(number).count("1") for number in range(n + 1)]
