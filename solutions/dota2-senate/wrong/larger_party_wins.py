# expect wrong-answer: lets the larger party win, or the first senator's if they are equal.


class Solution:
    def predictPartyVictory(self, senate: str) -> str:
        lead = senate.count("R") - senate.count("D")
        return "Radiant" if lead > 0 or (lead == 0 and senate[0] == "R") else "Dire"
