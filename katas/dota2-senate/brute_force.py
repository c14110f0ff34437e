# Try every ban, as in any game of two players.


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        own = "Radiant" if senate[0] == "R" else "Dire"
        rests = {senate[1:i] + senate[i + 1 :] + senate[0] for i in range(len(senate)) if senate[i] != senate[0]}
        winners = set(map(self.predictPartyVictory, rests))
        return own if own in winners or not winners else winners.pop()
