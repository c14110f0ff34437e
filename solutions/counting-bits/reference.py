# A number has the 1 bits of its half, plus its own lowest bit.


class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0]
        for number in range(1, n + 1):
            ones.append(ones[number >> 1] + (number & 1))
        return ones
