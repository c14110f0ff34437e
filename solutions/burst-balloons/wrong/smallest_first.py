# expect wrong-answer: always bursts the balloon with the smallest number.


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row, total = [1, *nums, 1], 0
        while len(row) > 2:
            index = min(range(1, len(row) - 1), key=row.__getitem__)
            total += row[index - 1] * row[index] * row[index + 1]
            del row[index]
        return total
