# Subtract the weights from a random point one by one. O(n) time for a pick.
import random


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.weights = w

    def pickIndex(self) -> int:
        point, index = random.randrange(sum(self.weights)), 0
        while point >= self.weights[index]:
            point, index = point - self.weights[index], index + 1
        return index
