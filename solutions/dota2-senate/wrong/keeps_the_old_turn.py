# expect wrong-answer: puts a senator back with the same turn, as if that came again in this round.
from collections import deque


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        radiant = deque(turn for turn, party in enumerate(senate) if party == "R")
        dire = deque(turn for turn, party in enumerate(senate) if party == "D")
        while radiant and dire:
            one, other = radiant.popleft(), dire.popleft()
            if one < other:
                radiant.append(one)
            else:
                dire.append(other)
        return "Radiant" if radiant else "Dire"
