# expect wrong-answer: drops an index one step too early


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        reached = [True] + [False] * (len(s) - 1)
        sources = 0
        for index in range(minJump, len(s)):
            sources += reached[index - minJump]
            if index >= maxJump:
                sources -= reached[index - maxJump]
            reached[index] = sources > 0 and s[index] == "0"
        return reached[-1]
