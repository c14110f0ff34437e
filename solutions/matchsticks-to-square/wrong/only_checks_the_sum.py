# expect wrong-answer: only asks whether the sum is a multiple of four and no stick is too long


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        return sum(matchsticks) % 4 == 0 and 4 * max(matchsticks) <= sum(matchsticks)
