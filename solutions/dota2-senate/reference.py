# Keep each party's turns in a queue. The earlier of the two fronts bans the other.
from collections import deque


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        radiant = deque(turn for turn, party in enumerate(senate) if party == "R")
        dire = deque(turn for turn, party in enumerate(senate) if party == "D")
        while radiant and dire:
            one, other = radiant.popleft(), dire.popleft()
            if one < other:
                radiant.append(one + len(senate))
            else:
                dire.append(other + len(senate))
        return "Radiant" if radiant else "Dire"
