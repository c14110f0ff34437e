# expect wrong-answer: starts the best lead at 0, as if a player could take nothing
from itertools import accumulate


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        leads = [0]
        for start in reversed(range(len(stoneValue))):
            taken = accumulate(stoneValue[start : start + 3])
            leads = [max(0, *(mine - leads[index] for index, mine in enumerate(taken))), *leads[:2]]
        if leads[0] == 0:
            return "Tie"
        return "Alice" if leads[0] > 0 else "Bob"
