# Make all 2^n subsets, and keep those of the right size.


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        masks = (mask for mask in range(2**n) if bin(mask).count("1") == k)
        return [[number for number in range(1, n + 1) if mask >> (number - 1) & 1] for mask in masks]
